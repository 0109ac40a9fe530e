package dev.bitsolve.engine.flip;

import java.util.ArrayList;
import java.util.List;

/** Solves any board under any rules. Safe for any number of threads. */
public final class FlipSolver {
    private static final FlipSolver SHARED = new FlipSolver();

    private FlipSolver() {}

    public static FlipSolver shared() {
        return SHARED;
    }

    /** The outcome depends on the arguments alone. A unit of {@code budget} is about a microsecond's work. */
    public FlipOutcome solve(Board board, Rules rules, Target target, long budget) {
        Shape shape = Shape.of(board, rules);
        if ((long) shape.reduction().seedBits() * shape.rows() * shape.stride() / 100 > budget) {
            return new FlipOutcome.OverBudget();
        }
        Factored factored = new Factored(shape);
        long[][] quiet = factored.quiet();
        boolean sweep = quiet.length < 32 && ((long) shape.words() << quiet.length) / 500 <= budget;
        List<FlipOutcome.Witness> witnesses = new ArrayList<>();
        FlipOutcome.Solved best = null;
        for (Target.Goal goal : target.goals()) {
            long[] change = goal.change(board).words();
            long[] witness = factored.witness(change);
            if (witness != null) {
                witnesses.add(new FlipOutcome.Witness(goal, shape.board(witness)));
                continue;
            }
            long[] presses = factored.anySolution(change);
            for (long step = 1; step <= (sweep ? 1L << quiet.length : 1); step++) {
                int moves = Bits.weight(presses);
                if (best == null || moves < best.moves()) {
                    best = new FlipOutcome.Solved(shape.board(presses.clone()), goal, sweep ? moves : 0, quiet.length);
                }
                if (Long.numberOfTrailingZeros(step) < quiet.length) {
                    Bits.add(presses, quiet[Long.numberOfTrailingZeros(step)]);
                }
            }
        }
        return best != null ? best : new FlipOutcome.Impossible(List.copyOf(witnesses), quiet.length);
    }
}
