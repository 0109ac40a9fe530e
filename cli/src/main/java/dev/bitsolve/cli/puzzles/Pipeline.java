package dev.bitsolve.cli.puzzles;

import dev.bitsolve.command.Refusal;
import dev.bitsolve.files.Entry;
import dev.bitsolve.files.PuzzleFiles;
import dev.bitsolve.files.PuzzleStream;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.TaskName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads puzzles into chunks, has each chunk answered, and has the answers printed in order. */
public final class Pipeline {
    /**
     * Where the answers come from.
     *
     * @param start starts on a chunk. The printing thread calls the results in input order. Each waits for its answers,
     *     and is called again if its printout leaves some of the chunk for later
     * @param chunkSize how many ordinary puzzles make a chunk
     * @param chunksAtOnce how many chunks are worth having under way
     */
    public record Answers(Function<List<Entry>, Supplier<Printout>> start, int chunkSize, int chunksAtOnce) {}

    /** How many ordinary puzzles one counts as when its steps are asked for. */
    public static final int STEPS_WEIGHT = 32;

    private final Streams streams;
    private final Answers answers;
    private final Printer printer;
    private final @Nullable ResultFile out;
    private List<Entry> chunk = new ArrayList<>();
    private long weight;
    private @Nullable PuzzleStream reading;

    public Pipeline(Streams streams, Answers answers, @Nullable ResultFile out) {
        this.out = out;
        this.streams = streams;
        this.answers = answers;
        printer = new Printer(streams, out, answers.chunksAtOnce());
    }

    /** Answers each puzzle after {@code task} has said what to ask of it, and gives the exit status. */
    public int run(PuzzleFiles files, UnaryOperator<Request> task) {

        try (PuzzleStream puzzles = files.open(streams.in(), this::dispatch)) {
            reading = puzzles;
            if (out != null) {
                out.resume(puzzles::next);
                printer.resumesAt(out.entries(), puzzles.shareRead().orElse(0));
            }
            Entry entry;
            while (!printer.stopped() && (entry = puzzles.next()) != null) {
                add(entry, task);
            }
            dispatch();
        } catch (IOException e) {
            throw new Refusal("cannot write the answers: " + Refusal.rootMessage(e), e);
        }
        return printer.finish();
    }

    static List<Request> requestsOf(List<Entry> chunk) {
        List<Request> requests = new ArrayList<>(chunk.size());
        for (Entry entry : chunk) {
            if (entry instanceof Entry.Found found) {
                requests.add(found.request());
            }
        }
        return requests;
    }

    private void add(Entry entry, UnaryOperator<Request> task) {
        Entry asked = entry instanceof Entry.Found found ? found.withRequest(task.apply(found.request())) : entry;
        streams.warn(entry);
        chunk.add(asked);
        weight += asked instanceof Entry.Found found ? weight(found.request()) : 1;
        if (weight >= answers.chunkSize()) {
            dispatch();
        }
    }

    /** How many ordinary puzzles a request counts as. Costly ones make short chunks, which threads can share. */
    private long weight(Request request) {
        try {
            int cells = request.puzzle().rows() * request.puzzle().columns();
            boolean plain = request.task() == TaskName.SOLVE && request.rules().equals(SudokuRules.USUAL);
            return request.isBatch()
                    ? answers.chunkSize()
                    : (cells <= 100 ? 1 : 8L * cells) * (plain ? 1 : STEPS_WEIGHT);
        } catch (InvalidRequestException refusedInItsTurn) {
            return answers.chunkSize();
        }
    }

    private void dispatch() {
        if (!chunk.isEmpty() && !printer.stopped()) {
            printer.add(
                    answers.start().apply(chunk),
                    chunk.size(),
                    reading == null ? OptionalDouble.empty() : reading.shareRead());
            chunk = new ArrayList<>(chunk.size());
            weight = 0;
        }
    }
}
