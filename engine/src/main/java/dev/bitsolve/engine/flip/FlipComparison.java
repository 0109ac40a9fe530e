package dev.bitsolve.engine.flip;

import java.util.List;

/** One board's outcome, as {@link FlipSolver#solve} gives it, and how each method fared on the board. */
public record FlipComparison(FlipOutcome outcome, List<Run> runs) {
    public enum Verdict {
        SOLVED,
        IMPOSSIBLE,
        OVER_BUDGET,
        /** The method does not handle this size or these rules. */
        UNSUPPORTED
    }

    /** {@code moves} is the presses in the method's solution, and 0 unless it solved the board. */
    public record Run(FlipMethod method, Verdict verdict, long steps, int moves) {
        static final int NO_SOLUTION = Integer.MAX_VALUE;

        static Run finished(FlipMethod method, long steps, int fewest) {
            return fewest == NO_SOLUTION
                    ? new Run(method, Verdict.IMPOSSIBLE, steps, 0)
                    : new Run(method, Verdict.SOLVED, steps, fewest);
        }

        static Run overBudget(FlipMethod method, long steps) {
            return new Run(method, Verdict.OVER_BUDGET, steps, 0);
        }

        static Run unsupported(FlipMethod method) {
            return new Run(method, Verdict.UNSUPPORTED, 0, 0);
        }
    }
}
