package dev.bitsolve.schemas;

/** The cells that a press flips besides the pressed one. */
public enum Neighbours implements Choice {
    PLUS,
    DIAGONAL,
    KING,
    ROW_COLUMN;
}
