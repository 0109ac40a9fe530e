package dev.bitsolve.cli.compare;

import dev.bitsolve.answers.Response;
import dev.bitsolve.cli.puzzles.Pipeline;
import dev.bitsolve.cli.puzzles.Printout;
import dev.bitsolve.cli.puzzles.Style;
import dev.bitsolve.files.Entry;
import dev.bitsolve.schemas.PuzzleType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Runs the methods on each chunk of puzzles on a pool of threads, and adds the results up in input order. */
final class ComparedAnswers implements AutoCloseable {
    /** Four comparisons, since one may take seconds. */
    private static final int CHUNK = 4 * Pipeline.STEPS_WEIGHT;

    /** Enough that one slow puzzle does not leave the other threads idle. */
    private static final int CHUNKS_PER_THREAD = 16;

    private record Compared(Printout printout, List<PuzzleTrials> results) {}

    @SuppressWarnings("ThreadLocalUsage") // Lives as long as the pool whose threads use it.
    private final ThreadLocal<Contest> contests;

    private final Style style;
    private final boolean summary;
    private final int threads;
    private final ExecutorService pool;
    private final Map<PuzzleType, Standings> standings = new LinkedHashMap<>();

    /** Replies are printed only in the JSON style, and methods are timed only for a {@code summary}. */
    ComparedAnswers(Style style, boolean summary, boolean techniques, int threads) {
        this.style = style;
        this.summary = summary;
        this.threads = threads;
        contests = ThreadLocal.withInitial(() -> new Contest(techniques));
        pool = Executors.newFixedThreadPool(threads);
    }

    Pipeline.Answers source() {
        return new Pipeline.Answers(this::start, CHUNK, threads * CHUNKS_PER_THREAD);
    }

    private Supplier<Printout> start(List<Entry> chunk) {
        CompletableFuture<Compared> work = CompletableFuture.supplyAsync(() -> compare(chunk), pool);
        return () -> {
            Compared compared = work.join();
            for (PuzzleTrials result : compared.results()) {
                standings.computeIfAbsent(result.type(), Standings::new).add(result);
            }
            return compared.printout();
        };
    }

    private Compared compare(List<Entry> chunk) {
        Compared compared = new Compared(new Printout(style, chunk.size()), new ArrayList<>());
        for (Entry entry : chunk) {
            if (entry instanceof Entry.Found found) {
                compare(found, compared);
            } else {
                compared.printout().refused((Entry.Refused) entry);
            }
        }
        return compared;
    }

    private void compare(Entry.Found puzzle, Compared compared) {
        if (style.form() == Style.Form.JSON) {
            Response response = contests.get().answer(puzzle.request());
            compared.printout().answered(puzzle, response.json());
            if (response.problem() != null) {
                return;
            }
        }
        try {
            if (summary) {
                puzzle.request()
                        .singles()
                        .forEach(single -> compared.results().add(contests.get().run(single)));
            }
        } catch (IllegalArgumentException refused) {
            compared.printout().complain(puzzle, String.valueOf(refused.getMessage()));
        }
    }

    /** Only to be asked once the pipeline has finished. */
    Collection<Standings> standings() {
        return standings.values();
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
