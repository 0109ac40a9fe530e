package dev.bitsolve.engine.flip;

/** The cells that a press flips besides the pressed one. */
public enum Neighbours {
    /** The four that share a side with it. */
    PLUS,
    /** The four that share only a corner with it. */
    DIAGONAL,
    /** All eight around it. */
    KING,
    /** Its whole row and column. */
    ROW_COLUMN
}
