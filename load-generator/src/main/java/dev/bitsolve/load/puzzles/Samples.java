package dev.bitsolve.load.puzzles;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.BatchRequest;
import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestId;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.TaskName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Turns any requests into {@link Sample}s, working out on every core as much of their answers as it can. */
final class Samples {
    private static final int MOST_SHAPES_KEPT = 32;
    /** The fields that leave a Sudoku's solutions as they are, and the rules that {@link PlainSudoku} knows. */
    private static final Set<String> UNDERSTOOD = Set.of(
            "type", "task", "methods", "fields", "entries", "marks", "limit", "boxes", "regions", "diagonals", "cages");

    private static final Set<TaskName> CHECKED_TASKS = Set.of(TaskName.SOLVE, TaskName.EXPLAIN, TaskName.COMPARE);

    private final Map<PressRules, Elimination> eliminations = new ConcurrentHashMap<>();
    private final Map<Request, Check> checks = new ConcurrentHashMap<>();

    /** A sample for each request, or with {@code batch} above 0 for each run of up to so many. */
    List<Sample> of(List<Request> requests, int batch, ToIntFunction<Request> kind) {
        List<Request> sent = new ArrayList<>(batch == Workload.SINGLY ? requests : List.of());
        if (batch != Workload.SINGLY) {
            BatchRequest.split(requests, batch)
                    .forEach(boards -> sent.add(boards.toRequest().withId(sent.size())));
        }
        return sent.parallelStream()
                .map(request -> of(request, kind.applyAsInt(request), request.toJson()))
                .toList();
    }

    Sample of(Request request, int kind, byte[] value) {
        List<Check> each = request.singles().parallelStream().map(this::check).toList();
        return new Sample(kind, value, each.size(), reply -> judge(request, each, Reply.parse(reply)));
    }

    /** A value that must be refused with this code, and with this id if one can be read from it. */
    static Sample refused(int kind, byte[] value, @Nullable RequestId id, String code) {
        Check check = Check.refusal(code);
        return new Sample(kind, value, 1, bytes -> {
            Reply reply = Reply.parse(bytes);
            return Objects.equals(reply.id(), id) ? check.judge(reply.answer()) : anotherRequest();
        });
    }

    private Check check(Request single) {
        try {
            // Not computeIfAbsent, which would hold up other threads for as long as a check takes to make.
            Request key = single.withId((RequestId) null);
            Check known = checks.get(key);
            Check check = known != null ? known : checkAfresh(single.checked());
            checks.put(key, check);
            return check;
        } catch (InvalidRequestException badBoardOfABatch) {
            return Check.refusal(badBoardOfABatch.code());
        }
    }

    private Check checkAfresh(Request request) {
        if (request.task() == TaskName.GENERATE) {
            return answer -> Verdict.UNPROVED;
        }
        if (request.puzzle() instanceof Puzzle.Flip flip) {
            return new FlipCheck(flip, this::elimination);
        }
        Puzzle.Sudoku sudoku = (Puzzle.Sudoku) request.puzzle();
        return UNDERSTOOD.containsAll(request.options().given().keySet())
                ? new SudokuCheck(sudoku.cells(), request.rules())
                : new SudokuCheck(sudoku, request.rules(), true, OptionalInt.empty());
    }

    /** A batch's reply is as good as its worst result. */
    private static Verdict judge(Request request, List<Check> checks, Reply reply) {
        if (!Objects.equals(reply.id(), request.id())
                || (reply.type() != request.type()
                        && !(request.isBatch() && reply.problem().isPresent()))) {
            return anotherRequest();
        }
        if (!request.isBatch()) {
            return judge(request, checks.get(0), reply.answer());
        }
        if (reply.problem().isPresent()) {
            boolean mayBe = reply.problem().get().code().equals(ErrorCodes.REPLY_TOO_LARGE)
                    ? BatchRequest.split(request.singles(), Limits.BATCH_BOARDS).size() > 1
                    : checks.stream()
                            .allMatch(check ->
                                    judge(request, check, reply.answer()).grade() != Verdict.Grade.WRONG);
            return mayBe
                    ? Verdict.UNPROVED
                    : Verdict.wrong("the whole batch is " + reply.status().wireName());
        }
        List<Reply> results = reply.results();
        if (results.size() != checks.size()) {
            return Verdict.wrong("it has " + results.size() + " results for " + checks.size() + " boards");
        }
        Verdict worst = Verdict.RIGHT;
        for (int i = 0; i < results.size(); i++) {
            // The boards share one budget, so after a costly one even an easy one may be given up.
            if (worst.grade() == Verdict.Grade.UNPROVED && results.get(i).status() == Status.GAVE_UP) {
                continue;
            }
            Verdict verdict = judge(request, checks.get(i), results.get(i).answer());
            if (verdict.grade() == Verdict.Grade.WRONG) {
                return Verdict.wrong("result " + (i + 1) + " of " + results.size() + ": " + verdict.reason());
            }
            worst = verdict.grade() == Verdict.Grade.UNPROVED ? verdict : worst;
        }
        return worst;
    }

    private static Verdict judge(Request request, Check check, Answer answer) {
        if (answer.status() == Status.FAILED) {
            return Check.noAnswer(answer, true);
        }
        // The generator does not know a worker's techniques and methods, so it cannot tell whether they should finish.
        boolean mayStopShort =
                request.task() != TaskName.SOLVE || !request.methods().isEmpty();
        boolean verdict = answer.status() == Status.SOLVED || answer.status() == Status.IMPOSSIBLE;
        boolean leftOut = answer instanceof Answer.Omitted
                && (request.task() != TaskName.SOLVE
                        || request.options().given().containsKey("fields"));
        if (leftOut || (mayStopShort && !verdict)) {
            return Verdict.UNPROVED;
        }
        Verdict onPuzzle = check.judge(answer);
        // The other tasks claim more than the verdict on the puzzle: a hint, a rating, a count.
        return onPuzzle.grade() == Verdict.Grade.WRONG || CHECKED_TASKS.contains(request.task())
                ? onPuzzle
                : Verdict.UNPROVED;
    }

    private static Verdict anotherRequest() {
        return Verdict.wrong("its id or type is not the request's");
    }

    private Elimination elimination(PressRules pressRules) {
        if (eliminations.size() > MOST_SHAPES_KEPT) {
            eliminations.clear();
        }
        return eliminations.computeIfAbsent(pressRules, Elimination::new);
    }
}
