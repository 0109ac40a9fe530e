package dev.bitsolve.engine.flip;

import java.util.Locale;

/** The ways to find the fewest presses that {@link FlipSolver#compare} can run, and what each counts as a step. */
public enum FlipMethod {
    /** Looks the board up in {@link FlipTable}: a step for each goal. Only 4x4 under the classic rules. */
    TABLE,
    /** Tries every set of presses. Up to 25 cells. */
    ENUMERATE,
    /** Tries the sets of no presses, then of one, and so on, up to the first that works. Up to 25 cells. */
    BY_COUNT,
    /** Visits each different board, nearest first, up to the first goal. Up to 25 cells. */
    BFS,
    /** Skips or presses each cell in turn, and backs out once it cannot beat its best: a step a node. Up to 25 cells. */
    DFS,
    /** Tries every first row for each goal; the other rows are then forced. Classic rules, up to 32 columns. */
    FIRST_ROW,
    /** Solves the linear system: a step for each solution weighed and for each goal disproved. Any board. */
    ALGEBRA;

    /** Lower case, with hyphens. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
