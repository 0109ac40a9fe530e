package dev.bitsolve.engine.flip;

import java.util.ArrayList;
import java.util.List;

/** Solves any board under any rules. Safe for any number of threads. */
public final class FlipSolver {
    private static final FlipSolver SHARED = new FlipSolver(32 << 20);

    private final ShapeCache shapes;

    FlipSolver(long cacheBytes) {
        shapes = new ShapeCache(cacheBytes);
    }

    /** The process's solver, which keeps up to 32 MiB of factored shapes. */
    public static FlipSolver shared() {
        return SHARED;
    }

    /**
     * The outcome depends on the arguments alone. A larger budget can better it only if it is over budget, or solved
     * but not optimal.
     *
     * @param budget in units of about a microsecond's work
     */
    public FlipOutcome solve(Board board, Rules rules, Target target, long budget) {
        Work work = new Work(budget);
        Factored factored = shapes.get(Shape.of(board, rules), work);
        if (factored == null) {
            return new FlipOutcome.OverBudget();
        }
        WordSolver wordSolver = factored.wordSolver();
        return wordSolver != null
                ? wordSolver.solve(board, target.goals())
                : solve(factored, board, target.goals(), work);
    }

    private static FlipOutcome solve(Factored factored, Board board, List<Target.Goal> goals, Work work) {
        if (!work.take(goals.size() * factored.solveCost())) {
            return new FlipOutcome.OverBudget();
        }
        List<GoalSearch> reachable = new ArrayList<>();
        List<FlipOutcome.Witness> witnesses = new ArrayList<>();
        for (Target.Goal goal : goals) {
            long[] change = goal.change(board).words();
            long[] witness = factored.witness(change);
            if (witness == null) {
                reachable.add(new GoalSearch(goal, factored, change));
            } else {
                witnesses.add(new FlipOutcome.Witness(goal, factored.shape().board(witness)));
            }
        }
        return reachable.isEmpty()
                ? new FlipOutcome.Impossible(List.copyOf(witnesses), factored.quiet().length)
                : FewestPresses.find(factored, reachable, work);
    }
}
