package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.sudoku.Grid;
import java.util.List;
import java.util.Map;

/**
 * What one procedure made of one puzzle.
 *
 * @param grid the digits known at the end
 * @param candidates for each cell the digits still possible, bit 0 being digit 1; a filled cell has just its own
 * @param steps the steps in order; none for a search, which only counts them
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Run(Status status, Grid grid, int[] candidates, List<Step> steps, Effort effort) {
    /** How a run ended. {@code IMPOSSIBLE} means that the procedure itself met a contradiction. */
    public enum Status {
        SOLVED,
        STUCK,
        IMPOSSIBLE,
        OVER_BUDGET
    }

    /**
     * What a run took. A search also counts whatever it took back.
     *
     * @param steps deductions and guesses; for the basic procedure, passes and placements
     * @param eliminations candidates that steps removed. A ladder strikes a known digit from its peers without a step
     * @param passes of the basic procedure; 0 for the others
     */
    public record Effort(long steps, long placements, long eliminations, int passes, long guesses) {}

    /** The rating of the hardest step, or 0 if there was none. */
    public double rating() {
        double hardest = 0;
        for (Step step : steps) {
            hardest = Math.max(hardest, step.rating());
        }
        return hardest;
    }

    /** How often each technique was used, in order of first use. */
    public Map<String, Integer> counts() {
        return PlayerStep.counts(steps);
    }

    static Run at(Position position, Status status, List<Step> steps, Effort effort) {
        return new Run(status, position.grid(), position.optionMasks(), List.copyOf(steps), effort);
    }
}
