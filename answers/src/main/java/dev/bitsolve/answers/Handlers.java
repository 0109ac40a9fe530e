package dev.bitsolve.answers;

import static dev.bitsolve.schemas.internal.Refusals.unsupported;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.TaskName;
import dev.bitsolve.schemas.internal.RequestFields;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;

/** Says who answers each task for each type of puzzle. The compiler asks for a line for every task. One per thread. */
final class Handlers {
    private final SudokuSolver solver = new SudokuSolver();
    private final Handler solvePlain = new SolveSudoku(solver);
    private final boolean last;

    /** With {@code last}, no larger budget follows, so a good answer beats none. */
    Handlers(boolean last) {
        this.last = last;
    }

    /** Throws an InvalidRequestException for options that no board could be answered under. */
    Handler of(Request request) {
        if (!request.task().appliesTo(request.type())) {
            throw unsupported(
                    request.task() + " is for sudoku, not " + request.type().wireName());
        }
        return switch (request.type()) {
            case FLIP, LIGHTS_OUT -> flip(request);
            case SUDOKU -> sudoku(request);
        };
    }

    private Handler flip(Request request) {
        FlipTasks tasks = new FlipTasks(request, last);
        return switch (request.task()) {
            case SOLVE -> tasks::solve;
            case EXPLAIN -> tasks::explain;
            case HINT -> tasks::hint;
            case COUNT -> tasks::count;
            case COMPARE -> tasks.comparison();
            case GENERATE -> new GenerateFlip(request, last);
            case CHECK, RATE, CANDIDATES -> throw new IllegalStateException(request.task() + " does not apply");
        };
    }

    private Handler sudoku(Request request) {
        if (request.task() == TaskName.SOLVE && !Sudoku.hasRules(request)) {
            return solvePlain;
        }
        BiFunction<Sudoku, Allowance, Result> task = switch (request.task()) {
            case SOLVE -> Sudoku::solve;
            case CANDIDATES -> request.options().selection().has("candidates") ? Sudoku::candidates : Sudoku::solve;
            case COUNT -> (sudoku, allowance) -> sudoku.count(limitOf(request), last, allowance);
            case EXPLAIN, RATE -> new ExplainSudoku(request)::answer;
            case HINT, CHECK -> new CoachSudoku(request)::answer;
            case COMPARE -> new CompareSudoku(request, last)::answer;
            case GENERATE -> new GenerateSudoku(request, last)::answer;
        };
        // A batch's rules are brought into the engine's terms once for each size of board.
        Map<Integer, Sudoku> blankBySide = new HashMap<>();
        return (puzzle, allowance) -> {
            Puzzle.Sudoku givens = (Puzzle.Sudoku) puzzle;
            if (!blankBySide.containsKey(givens.side())
                    && !allowance.require(SudokuVariants.ticksToRead(request.rules()))) {
                return Result.OVER_BUDGET;
            }
            Sudoku blank = blankBySide.computeIfAbsent(
                    givens.side(),
                    side -> Sudoku.blank(
                            side, request.rules(), Sudoku.masksOf(request, RequestFields.CANDIDATES, side), solver));
            return task.apply(blank.withGivens(givens.cells()), allowance);
        };
    }

    private static long limitOf(Request request) {
        return request.options().selection().hasAny("solutions", "exact")
                ? request.options().get(RequestFields.LIMIT)
                : 1;
    }
}
