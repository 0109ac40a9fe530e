package dev.bitsolve.schemas;

/** How the givens of a generated Sudoku are arranged. */
public enum Symmetry implements Choice {
    ROTATE_180,
    ROTATE_90,
    /** Left to right. */
    MIRROR,
    /** About the diagonal from the top left corner. */
    DIAGONAL,
    NONE;
}
