package dev.bitsolve.load.puzzles;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Difficulty;
import dev.bitsolve.engine.internal.logic.Order;
import dev.bitsolve.engine.sudoku.SudokuGenerator;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Candidate;
import dev.bitsolve.schemas.CheckReply;
import dev.bitsolve.schemas.GenerateReply;
import dev.bitsolve.schemas.HintReply;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.RateReply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestId;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.TaskName;
import dev.bitsolve.schemas.TaskReply;
import dev.bitsolve.schemas.TaskRequest;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Requests for the tasks of a game, on Sudoku of all four classes. Each has a judge that knows the answer its own way. */
final class GameSamples {
    private static final int COUNT_LIMIT = 50;

    /** A puzzle, its solution, and a player's way into it. */
    private record Round(String puzzle, String solution, String entries, int wrongCell) {}

    private final int kind;
    private final SplittableRandom random;

    private GameSamples(int kind, long seed) {
        this.kind = kind;
        this.random = new SplittableRandom(seed);
    }

    /** A position belongs to one board, so these kinds go singly even in a run of batches. */
    static Kind kind(TaskName task, int pool) {
        return new Kind(task.wireName(), pool, (kind, count, batch, seed) -> {
            GameSamples samples = new GameSamples(kind, seed);
            return IntStream.range(0, count)
                    .mapToObj(index -> samples.sample(task, index))
                    .toList();
        });
    }

    private Sample sample(TaskName task, int index) {
        if (task == TaskName.GENERATE) {
            var difficulty = List.of(dev.bitsolve.schemas.Difficulty.values()).get(index % 4);
            return judged(
                    TaskRequest.generate(PuzzleType.SUDOKU, random.nextLong()).withDifficulty(difficulty),
                    index,
                    reply -> generated(reply, difficulty.wireName()));
        }
        Round round = round(List.of(Difficulty.values()).get(index % 4));
        Request request = Request.sudoku(round.puzzle());

        if (task == TaskName.HINT) {
            return judged(
                    TaskRequest.hint(request).withEntries(round.entries()),
                    index,
                    reply -> both(unspoilt(reply), hinted(reply, round)));
        }
        if (task == TaskName.CHECK) {
            return judged(
                    TaskRequest.check(request).withEntries(round.entries()),
                    index,
                    reply -> both(unspoilt(reply), checked(reply, round)));
        }
        if (task == TaskName.RATE) {
            return judged(TaskRequest.rate(request), index, reply -> rated(reply, round.puzzle()));
        }
        String loose = round.puzzle().replaceFirst("[1-9]", ".");
        int solutions = new PlainSudoku(loose, SudokuRules.USUAL)
                .solutions(COUNT_LIMIT + 1)
                .orElseThrow();
        return judged(
                TaskRequest.count(Request.sudoku(loose)).withLimit(COUNT_LIMIT),
                index,
                reply -> require(
                        reply.solutions() == Math.min(solutions, COUNT_LIMIT)
                                && reply.exact() == (solutions <= COUNT_LIMIT),
                        "the count is not the puzzle's"));
    }

    /** Up to 25 right digits, and one time in five a wrong one. */
    private Round round(Difficulty difficulty) {
        SudokuGenerator.Draft draft = Objects.requireNonNull(new Order(
                        difficulty.least(), Math.min(difficulty.most(), 7.4), null)
                .fill(random.nextLong(), dev.bitsolve.engine.sudoku.Symmetry.NONE, new Allowance(Long.MAX_VALUE))
                .draft());
        String solution = draft.solution().toString();
        char[] entries = draft.puzzle().toString().toCharArray();
        random.ints(random.nextInt(26), 0, 81).forEach(cell -> entries[cell] = solution.charAt(cell));
        int wrongCell = random.nextInt(5) == 0 ? new String(entries).indexOf('.') : -1;
        if (wrongCell >= 0) {
            entries[wrongCell] = (char) ('1' + (solution.charAt(wrongCell) - '0') % 9);
        }
        return new Round(draft.puzzle().toString(), solution, new String(entries), wrongCell);
    }

    private <R extends TaskReply> Sample judged(TaskRequest<R> request, int index, Function<R, Verdict> judge) {
        String id = Integer.toString(index);
        return new Sample(kind, request.withId(id).toJson(), 1, bytes -> {
            R reply = request.readReply(bytes);
            if (!RequestId.of(id).equals(reply.reply().id())) {
                return Verdict.wrong("its id is not the request's");
            }
            return reply.reply().problem().isPresent() ? Check.noAnswer(reply.answer(), false) : judge.apply(reply);
        });
    }

    private static Verdict generated(GenerateReply reply, String difficulty) {

        String board = reply.board();

        boolean symmetric = board.length() == 81
                && IntStream.range(0, 81)
                        .allMatch(cell -> (board.charAt(cell) == '.') == (board.charAt(80 - cell) == '.'));
        boolean asOrdered = reply.answer() instanceof Answer.Solution solved
                && solved.unique()
                && reply.difficulty()
                        .filter(made -> made.wireName().equals(difficulty))
                        .isPresent();
        return symmetric && asOrdered ? rated(reply, board) : Verdict.wrong("the puzzle is not as ordered");
    }

    /** A player may see these replies, so they must not hold the solution. */
    private static Verdict unspoilt(CheckReply reply) {
        return require(
                reply.status() == Status.SOLVED
                        && reply.reply().solution().isEmpty()
                        && Boolean.TRUE.equals(reply.reply().toMap().get("unique")),
                "it does not call the puzzle unique, or it gives the solution away");
    }

    private static Verdict checked(CheckReply reply, Round round) {
        List<Integer> cells = reply.mistakes().stream()
                .map(mistake -> 9 * mistake.cell().row() + mistake.cell().column())
                .toList();
        return require(
                cells.equals(round.wrongCell() < 0 ? List.of() : List.of(round.wrongCell())) && !reply.complete(),
                "the mistakes are not the player's");
    }

    private static Verdict hinted(HintReply reply, Round round) {
        Predicate<Candidate> isTrue =
                each -> round.solution().indexOf('0' + each.digit(), 9 * each.row() + each.column())
                        == 9 * each.row() + each.column();
        boolean placesRightDigit = reply.step()
                .filter(step -> step.place().size() == 1)
                .map(step -> step.place().get(0))
                .filter(isTrue)
                .filter(placed -> round.entries().charAt(9 * placed.row() + placed.column()) == '.')
                .isPresent();
        boolean sound =
                reply.via().stream().flatMap(step -> step.remove().stream()).noneMatch(isTrue);
        return both(
                checked(reply, round),
                round.wrongCell() >= 0
                        ? require(reply.step().isEmpty(), "the hint builds on a mistake")
                        : require(placesRightDigit && sound, "the hint does not lead to the solution"));
    }

    /** Only the lowest ratings can be confirmed without a ladder of techniques: under 1.5 means singles in boxes will do. */
    private static Verdict rated(RateReply reply, String puzzle) {
        double rating = reply.rating().orElse(0);
        String difficulty = rating < 1.5 ? "easy" : rating < 2.5 ? "medium" : rating < 5 ? "hard" : "diabolical";
        Verdict onRating = require(
                rating >= 1
                        && reply.difficulty()
                                .filter(given -> given.wireName().equals(difficulty))
                                .isPresent()
                        && (rating < 1.5) == new PlainSudoku(puzzle, SudokuRules.USUAL).fallsToSinglesInBoxes(),
                "the rating does not fit the puzzle");
        return both(new SudokuCheck(puzzle, SudokuRules.USUAL).judge(reply.answer()), onRating);
    }

    private static Verdict require(boolean holds, String otherwise) {
        return holds ? Verdict.RIGHT : Verdict.wrong(otherwise);
    }

    private static Verdict both(Verdict first, Verdict second) {
        return first.grade() == Verdict.Grade.WRONG || second.grade() == Verdict.Grade.RIGHT ? first : second;
    }
}
