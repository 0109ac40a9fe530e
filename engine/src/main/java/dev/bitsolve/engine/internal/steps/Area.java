package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.internal.logic.Unit;
import java.util.List;

/**
 * Some cells that a step can speak of.
 *
 * @param name as in a sentence: "row 3", "the cage of 10 at r1c1"
 * @param units what a screen should highlight for it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
record Area(int[] cells, String name, List<Unit> units) {
    boolean contains(int cell) {
        return contains(cells, cell);
    }

    static boolean contains(int[] cells, int cell) {
        for (int own : cells) {
            if (own == cell) {
                return true;
            }
        }
        return false;
    }
}
