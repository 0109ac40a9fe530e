package dev.bitsolve.schemas;

/** A place on a board, counted from 0 at the top left. */
public record Cell(int row, int column) {
    /** As people write it: {@code r1c1} is the top left. */
    @Override
    public String toString() {
        return "r" + (row + 1) + "c" + (column + 1);
    }
}
