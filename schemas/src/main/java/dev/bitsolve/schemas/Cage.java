package dev.bitsolve.schemas;

import java.util.List;
import java.util.OptionalInt;

/** Cells of a Sudoku whose digits differ, and add up to the sum if there is one. */
public record Cage(OptionalInt sum, List<Cell> cells) {
    public Cage {
        cells = List.copyOf(cells);
    }

    public static Cage of(int sum, Cell... cells) {
        return new Cage(OptionalInt.of(sum), List.of(cells));
    }
}
