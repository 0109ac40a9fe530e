package dev.bitsolve.cli.puzzles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.files.Entry;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.GenerateReply;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.TaskName;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text for one chunk of puzzles: answers for standard output, and complaints for standard error. */
public final class Printout {
    /** A complaint that belongs after so many bytes of the answers. */
    private record Complaint(int after, String message) {}

    private static final int BYTES_PER_SUDOKU_REPLY = 150;

    private final Style style;
    private final List<Complaint> complaints = new ArrayList<>();

    private final ResultRows.@Nullable Writer rows;
    private int entriesLeft;
    private byte[] text;
    private int length;

    public Printout(Style style, int puzzles) {
        this.style = style;
        ResultRows form = style.rows();
        rows = form == null ? null : form.new Writer(puzzles);
        text = new byte[rows == null ? puzzles * BYTES_PER_SUDOKU_REPLY : 0];
    }

    public void refused(Entry.Refused refused) {
        complaints.add(new Complaint(length, refused.message()));
        if (rows != null) {
            rows.refused(refused);
        } else if (style.form() == Style.Form.JSON && refused.line() > 0) {
            line(refused.reply().toJson());
        }
    }

    public void answered(Entry.Found puzzle, byte[] reply) {
        // Only a reply that holds an error calls for a complaint, so any other need not be decoded.
        if (style.verbatim() && !new String(reply, ISO_8859_1).contains("\"error\"")) {
            line(reply);
        } else {
            answered(puzzle, Reply.parse(reply));
        }
    }

    void answered(Entry.Found puzzle, Reply reply) {
        List<Reply> results = reply.isBatch() ? reply.results() : List.of(reply);
        List<Request> requests = puzzle.request().singles();
        for (int i = 0; i < results.size(); i++) {
            Reply result = results.get(i);
            if (result.answer() instanceof Answer.Problem problem) {
                complain(
                        puzzle,
                        (reply.isBatch() ? "board " + (i + 1) + ": " : "")
                                + problem.status().wireName() + ": " + problem.message());
            } else if (style.form() == Style.Form.JUDGE) {
                judge(puzzle, result.answer());
            } else if (style.form() == Style.Form.DRAWN) {
                draw(puzzle.withRequest(requests.get(i)), result);
            }
        }
        if (rows != null) {
            rows.answered(puzzle, reply);
        } else if (style.form() == Style.Form.JSON) {
            line((style.hint() && reply.problem().isEmpty() ? withFirstStepOnly(reply) : reply).toJson());
        }
    }

    private static Reply withFirstStepOnly(Reply reply) {
        Map<String, @Nullable Object> fields = reply.toMap();
        if (fields.get("steps") instanceof List<?> steps
                && !steps.isEmpty()
                && steps.get(0) instanceof Map<?, ?> next) {
            return reply.with("steps", List.of(next))
                    .with("counts", Map.of(String.valueOf(next.get("technique")), 1))
                    .with("rating", next.get("rating"));
        }
        return fields.get("boards") instanceof List<?> boards ? reply.with("boards", boards.subList(0, 1)) : reply;
    }

    private void judge(Entry.Found puzzle, Answer answer) {
        if (puzzle.request().type() == PuzzleType.SUDOKU) {
            complain(puzzle, "--judge is for flip and Lights Out boards, and this is a Sudoku");
        } else if (answer instanceof Answer.Omitted) {
            complain(puzzle, "--judge needs the presses, which this request leaves out of its reply");
        } else if (!(answer instanceof Answer.Presses solved)) {
            line("Impossible".getBytes(UTF_8));
        } else if (solved.optimal()) {
            line(Integer.toString(solved.moves()).getBytes(UTF_8));
        } else {
            complain(
                    puzzle, "the fewest presses are not proved: from " + solved.lowerBound() + " to " + solved.moves());
        }
    }

    private void draw(Entry.Found puzzle, Reply reply) {
        Request request = puzzle.request();
        String drawn;
        if (request.options().given().containsKey("fields")) {
            // A drawing needs fields that may be missing.
            drawn = reply + "\n";
        } else if (request.task() == TaskName.GENERATE && reply.status() == Status.SOLVED) {
            drawn = MadePuzzle.of(request, new GenerateReply(reply)).text();
        } else {
            drawn = style.hint()
                    ? style.drawing().hint(request, reply)
                    : style.drawing().answer(request, reply);
        }
        String id = request.id() == null
                ? ""
                : " " + InvalidRequestException.quote(request.id().text());
        line((puzzle.place() + id + " (" + puzzle.description() + ")\n" + drawn).getBytes(UTF_8));
    }

    public void complain(Entry puzzle, String cause) {
        complaints.add(new Complaint(length, puzzle.place() + ": " + cause));
    }

    private void line(byte[] bytes) {
        if (length + bytes.length >= text.length) {
            text = Arrays.copyOf(text, Math.max(2 * text.length, length + bytes.length + 1));
        }
        System.arraycopy(bytes, 0, text, length, bytes.length);
        length += bytes.length;
        text[length++] = '\n';
    }

    /** Says that so many of the chunk's entries are still to come, in later printouts. */
    void leave(int entries) {
        entriesLeft = entries;
    }

    int entriesLeft() {
        return entriesLeft;
    }

    void appendTo(ResultFile file) throws IOException {
        Objects.requireNonNull(rows).appendTo(file, complaints.size());
    }

    boolean hasComplaints() {
        return !complaints.isEmpty();
    }

    /** In the order of the input, for a terminal that shows both streams. */
    void writeTo(OutputStream out, PrintStream err) throws IOException {
        int written = 0;
        for (Complaint complaint : complaints) {
            out.write(text, written, complaint.after() - written);
            written = complaint.after();
            err.println("bitsolve: " + complaint.message());
        }
        out.write(text, written, length - written);
        out.flush();
    }
}
