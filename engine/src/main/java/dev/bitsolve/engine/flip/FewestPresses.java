package dev.bitsolve.engine.flip;

import java.util.List;
import java.util.function.Consumer;

/**
 * Decides where a request's budget goes, cheapest method first. A goal is dropped as soon as its lower bound shows that
 * it cannot win, and everything stops as soon as the best solution meets the bounds.
 */
final class FewestPresses {
    /** A sweep this short is not worth trying to avoid. */
    private static final long CHEAP_SWEEP = 200_000;

    /** Information sets may spend this fraction of a sweep's cost on making it needless. */
    private static final int SHARE_OF_SWEEP = 16;

    /** Where no sweep is affordable, more effort than this hardly moves the bound, or the solution. */
    private static final long EFFORT = 500_000_000;

    private interface Step {
        void run(BlockSearch block, Work work, long limit);
    }

    private final List<GoalSearch> goals;
    private final Work work;
    private long openSweepCost;

    private FewestPresses(List<GoalSearch> goals, Work work) {
        this.goals = goals;
        this.work = work;
    }

    /** The goals, of which there is at least one, are in order of preference. */
    static FlipOutcome.Solved find(Factored factored, List<GoalSearch> goals, Work work) {
        FewestPresses search = new FewestPresses(goals, work);
        search.run();
        GoalSearch leader = search.leader();
        int lowerBound = leader.moves();
        for (GoalSearch goal : goals) {
            lowerBound = Math.min(lowerBound, goal.lowerBound());
        }
        Board presses = factored.shape().board(leader.presses());
        return new FlipOutcome.Solved(presses, leader.goal(), lowerBound, factored.quiet().length);
    }

    private void run() {
        for (GoalSearch goal : goals) {
            if (isOpen(goal)) {
                goal.begin(work);
            }
        }
        forEachOpenBlock(block -> {
            if (block.sweepCost() <= CHEAP_SWEEP && !block.isNearlyFree()) {
                block.sweep(work);
            } else {
                block.guess(work);
            }
        });
        forEachOpenBlock(block -> openSweepCost += Math.min(block.sweepCost(), EFFORT * SHARE_OF_SWEEP));
        takeTurns(BlockSearch::tighten, Math.min(EFFORT, openSweepCost / SHARE_OF_SWEEP));
        forEachOpenBlock(block -> block.sweep(work));
        takeTurns(BlockSearch::improve, EFFORT);
    }

    /** Gives each open block a step in turn, until none can take one within what is left of {@code effort}. */
    private void takeTurns(Step step, long effort) {
        long stopAt = work.left() - effort;
        for (long before = Long.MAX_VALUE; work.left() < before; ) {
            before = work.left();
            forEachOpenBlock(block -> step.run(block, work, work.left() - stopAt));
        }
    }

    private void forEachOpenBlock(Consumer<BlockSearch> action) {
        for (GoalSearch goal : goals) {
            if (isOpen(goal)) {
                for (BlockSearch block : goal.blocks()) {
                    if (!block.isSettled()) {
                        action.accept(block);
                    }
                }
            }
        }
    }

    /** Whether the goal may yet beat the leader's presses, or match them and be preferred. */
    private boolean isOpen(GoalSearch goal) {
        GoalSearch leader = leader();
        boolean preferred = goals.indexOf(goal) < goals.indexOf(leader);
        return goal.lowerBound() < leader.moves() + (preferred ? 1 : 0);
    }

    private GoalSearch leader() {
        GoalSearch leader = goals.get(0);
        for (GoalSearch goal : goals) {
            if (goal.moves() < leader.moves()) {
                leader = goal;
            }
        }
        return leader;
    }
}
