package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.Allowance;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Some techniques in their order of difficulty. The next step is the easiest of the first rung that has any, as in
 * Sudoku Explainer, on whose order the ratings depend.
 */
record Ladder(List<Technique> rungs) {
    private static final int TICKS_PER_STEP = 100;

    static Ladder of(Predicate<Technique> chosen) {
        return new Ladder(Techniques.ALL.stream().filter(chosen).toList());
    }

    /** The bottom of the whole ladder, which takes the same steps as the whole for as long as none is rated higher. */
    static Ladder upTo(int rating) {
        int end = Techniques.ALL.size();
        while (end > 0 && Techniques.ALL.get(end - 1).rating() > rating) {
            end--;
        }
        return new Ladder(Techniques.ALL.subList(0, end));
    }

    /** The order for a hint. A player sees a naked single sooner than a direct pair, though it is rated higher. */
    Ladder singlesFirst() {
        List<Technique> singles = Techniques.LADDERS.getOrDefault("singles", List.of());
        return new Ladder(rungs.stream()
                .sorted(Comparator.comparing(rung -> !singles.contains(rung)))
                .toList());
    }

    Ladder withoutUniqueness() {
        return new Ladder(
                rungs.stream().filter(rung -> !rung.assumesUniqueness()).toList());
    }

    /** Takes steps until the position is solved, broken or stuck, or the budget is spent. */
    Run.Status climb(Position position, Allowance allowance, Consumer<Step> taken) {
        return climb(position, Integer.MAX_VALUE, allowance, taken);
    }

    /** The same, but stuck as well when the next step is rated above {@code most}. */
    Run.Status climb(Position position, int most, Allowance allowance, Consumer<Step> taken) {
        long[] changes = everythingChanged();
        while (!position.isSolved()) {
            if (position.isBroken()) {
                return Run.Status.IMPOSSIBLE;
            }
            Step step = easiest(position, changes, allowance);
            if (allowance.isSpent()) {
                return Run.Status.OVER_BUDGET;
            }
            if (step == null || step.tenths() > most) {
                return Run.Status.STUCK;
            }
            allowance.charge(TICKS_PER_STEP);
            step.applyTo(position);
            taken.accept(step);
        }
        return Run.Status.SOLVED;
    }

    @Nullable
    Step easiest(Position position, Allowance allowance) {
        return easiest(position, everythingChanged(), allowance);
    }

    private long[] everythingChanged() {
        long[] changes = new long[rungs.size()];
        Arrays.fill(changes, -1);
        return changes;
    }

    /**
     * Rungs of one family vie with each other: a short chain of one kind beats a long one of another.
     *
     * @param changes for each rung, those of the position since it last found nothing
     */
    private @Nullable Step easiest(Position position, long[] changes, Allowance allowance) {
        long latest = position.takeChanges();
        for (int i = 0; i < changes.length; i++) {
            changes[i] |= latest;
        }
        Easiest easiest = new Easiest(allowance);
        for (int i = 0; i < changes.length; i++) {
            Technique rung = rungs.get(i);
            if ((easiest.step != null && !rung.viesWithEarlier()) || allowance.isSpent()) {
                break;
            }
            if (easiest.wants(rung.rating())) {
                easiest.ask(rung, position, changes[i]);
                changes[i] = easiest.step == null ? 0 : changes[i];
            }
        }
        return easiest.step;
    }

    /** Keeps the first of the steps with the lowest rating. */
    private static final class Easiest extends Finds {
        private @Nullable Step step;
        private int rating = Integer.MAX_VALUE;

        Easiest(Allowance allowance) {
            super(allowance);
        }

        @Override
        boolean wants(int rating) {
            return rating < this.rating && !isOverBudget();
        }

        @Override
        void keep(Step step, int rating) {
            this.step = step;
            this.rating = rating;
        }
    }
}
