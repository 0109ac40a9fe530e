package dev.bitsolve.answers;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Difficulty;
import dev.bitsolve.engine.internal.logic.PlayerStep;
import dev.bitsolve.engine.internal.logic.Procedure;
import dev.bitsolve.engine.internal.logic.Run;
import dev.bitsolve.engine.internal.steps.Walk;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.TaskName;
import dev.bitsolve.schemas.internal.Selection;

/**
 * Answers {@code explain} for Sudoku, and {@code rate}, which is the same work without the steps. The solver goes first:
 * its verdict tells an impossible puzzle from a hard one, and says whether the techniques that assume one solution may
 * be used.
 */
final class ExplainSudoku {
    private final Request request;
    private final Procedure procedure;

    ExplainSudoku(Request request) {
        this.request = request;
        procedure = Steps.ladderOf(request);
    }

    Result answer(Sudoku sudoku, Allowance allowance) {
        Result verdict = sudoku.solve(allowance);
        boolean withSteps = request.task() == TaskName.EXPLAIN;
        if (!(verdict.answer() instanceof Answer.Solution solved) || !(withSteps || solved.unique())) {
            return verdict;
        }
        if (!sudoku.isRated()) {
            return unrated(sudoku, verdict, solved, allowance);
        }
        Run run = procedure.run(sudoku.grid(), sudoku.allowed(), solved.unique(), allowance);
        if (run.status() == Run.Status.OVER_BUDGET) {
            return Result.OVER_BUDGET;
        }
        if (run.status() == Run.Status.IMPOSSIBLE) {
            throw new IllegalStateException("a step contradicts the solution of " + sudoku.cells());
        }
        Result result = run.status() == Run.Status.STUCK ? Steps.stuck(run.candidates(), solved) : verdict;
        Selection wanted = request.options().selection();
        if (withSteps && wanted.has("steps")) {
            result.put("steps", Steps.fieldsOf(run.steps(), wanted.within("steps"), allowance));
        }
        addRating(run, solved.unique(), withSteps, result.put("counts", run.counts()));
        return result;
    }

    /** Any Sudoku but the plain 9x9 has a class, and no rating. */
    private Result unrated(Sudoku sudoku, Result verdict, Answer.Solution solved, Allowance allowance) {
        Walk.End end =
                Steps.walk(sudoku, procedure, allowance).solve(Sudoku.digitsOf(sudoku.cells()), Difficulty.DIABOLICAL);
        if (allowance.isSpent()) {
            return Result.OVER_BUDGET;
        }
        Result result = end.finished() ? verdict : Steps.stuck(end.candidates(), solved);
        Selection wanted = request.options().selection();
        if (request.task() == TaskName.EXPLAIN && wanted.has("steps")) {
            result.put("steps", Steps.fieldsOf(end.steps(), wanted.within("steps"), allowance));
        }
        result.put("counts", PlayerStep.counts(end.steps()));
        if (solved.unique() && Steps.isWholeLadder(procedure) && sudoku.cells().contains(".")) {
            result.put("difficulty", Steps.wireName(end.finished() ? end.difficulty() : Difficulty.DIABOLICAL));
        }
        return result;
    }

    /** Only the whole ladder gives the puzzle's own rating. Beside steps, {@code rating} is that of the hardest of them. */
    private void addRating(Run run, boolean unique, boolean withSteps, Result result) {
        boolean tooHard = run.status() == Run.Status.STUCK && unique;
        if (!run.steps().isEmpty() && (withSteps || !tooHard)) {
            result.put("rating", run.rating());
        } else if (withSteps && tooHard) {
            result.put("rating", procedure.ratingBeyond());
        }
        if (unique && Steps.isWholeLadder(procedure) && (tooHard || !run.steps().isEmpty())) {
            double rating = tooHard ? Math.max(run.rating(), procedure.ratingBeyond()) : run.rating();
            if (tooHard) {
                result.put("ratingAtLeast", rating);
            }
            result.put("difficulty", Steps.difficulty(rating));
        }
    }
}
