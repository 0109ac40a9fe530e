package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.Allowance;
import java.util.function.Supplier;

/** Where techniques report their steps. A reason is given without its conclusion, which the step adds. */
abstract class Finds {
    /** Techniques count their work in looks: at a cell, a link or a combination. */
    private static final int TICKS_PER_LOOK = 10;

    /** What a search of the whole grid for a simple pattern costs. Costlier techniques count their own work on top. */
    private static final int LOOKS_PER_SEARCH = 25;

    private final Allowance allowance;
    private String technique = "";
    private int rating;
    private long changes;
    private Supplier<short[]> options = () -> new short[0];

    Finds(Allowance allowance) {
        this.allowance = allowance;
    }

    /** Whether a step of this rating would still be of use. */
    abstract boolean wants(int rating);

    abstract void keep(Step step, int rating);

    final void ask(Technique technique, Position position) {
        ask(technique, position, -1);
    }

    /** @param changes those of the position since this technique last found nothing in it */
    final void ask(Technique technique, Position position, long changes) {
        this.changes = changes;
        this.technique = technique.name();
        this.rating = technique.rating();
        this.options = position::allOptions;
        spend(LOOKS_PER_SEARCH);
        technique.search().search(position, this);
    }

    /** That of the easiest steps of the technique that is being asked. */
    final int rating() {
        return rating;
    }

    final boolean wantsMore() {
        return wants(rating);
    }

    /** A technique whose patterns lie in one unit need search only these: a bit for each. */
    final int changedUnits() {
        return (int) changes & ((1 << Units.COUNT) - 1);
    }

    /** At least the cells that have lost a candidate. */
    final CellSet changedCells() {
        return changedCells(Units.BOXES).and(changedCells(Units.ROWS)).and(changedCells(Units.COLUMNS));
    }

    private CellSet changedCells(int firstUnit) {
        return Units.cellsOfAll(firstUnit, changedUnits() >>> firstUnit & Masks.ALL);
    }

    /** A technique whose patterns are of one digit need search only these. */
    final int changedDigits() {
        return (int) (changes >>> Units.COUNT) & Masks.ALL;
    }

    final void spend(int looks) {
        allowance.charge((long) TICKS_PER_LOOK * looks);
    }

    final boolean isOverBudget() {
        return allowance.isSpent();
    }

    final void place(int cell, int digit, Supplier<Reason> reason) {
        place(rating, cell, digit, reason);
    }

    final void place(int rating, int cell, int digit, Supplier<Reason> reason) {
        if (wants(rating)) {
            int[] placed = {Candidate.index(cell, digit)};
            keep(new Step(technique, rating, placed, Step.NOTHING, options.get(), reason), rating);
        }
    }

    final void remove(Removals removals, Supplier<Reason> reason) {
        remove(rating, removals, reason);
    }

    /** A pattern that removes nothing is no step, and is passed over. */
    final void remove(int rating, Removals removals, Supplier<Reason> reason) {
        if (!removals.isEmpty() && wants(rating)) {
            keep(new Step(technique, rating, Step.NOTHING, removals.toArray(), options.get(), reason), rating);
        }
    }
}
