package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.Allowance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a player could do next.
 *
 * @param found false if no technique applies, or the allowance is spent
 * @param steps the hint, after the removals that were made on the way to it. With no hint, just those removals
 * @param candidates for each cell the digits possible after the steps, as in a {@link Run}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Hint(boolean found, List<? extends PlayerStep> steps, int[] candidates) {
    /** @param toPlacement whether to go on until a digit is placed */
    static Hint find(
            Ladder ladder, Supplier<Position> start, Position position, boolean toPlacement, Allowance allowance) {
        List<Step> steps = new ArrayList<>();
        List<Step> fromGivens = null;
        while (true) {
            Step step = ladder.easiest(position, allowance);
            if (step == null && fromGivens == null) {
                fromGivens = new ArrayList<>();
                ladder.climb(start.get(), allowance, fromGivens::add);
            }
            if (step == null && fromGivens != null) {
                step = firstUnfinished(fromGivens, position);
            }
            if (step == null || allowance.isSpent()) {
                return new Hint(false, steps, position.optionMasks());
            }
            steps.add(step);
            step.applyTo(position);
            if (!toPlacement || step.placements() > 0) {
                return new Hint(true, steps, position.optionMasks());
            }
        }
    }

    /**
     * A right digit can spoil a pattern, such as a unique rectangle, before it was used. The way from the givens still
     * holds then, so a player is never stuck on a puzzle that the ladder finishes.
     */
    private static @Nullable Step firstUnfinished(List<Step> fromGivens, Position position) {
        for (Step step : fromGivens) {
            Step remainder = step.remainderIn(position);
            if (remainder != null) {
                return remainder;
            }
        }
        return null;
    }
}
