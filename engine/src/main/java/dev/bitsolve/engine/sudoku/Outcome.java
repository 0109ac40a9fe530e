package dev.bitsolve.engine.sudoku;

/** What a search for a grid's solution came to. */
public sealed interface Outcome {
    /** A solution: the only one if {@code unique}, otherwise any one of several. */
    record Solved(Grid solution, boolean unique) implements Outcome {}

    /** The grid is proved to have no solution. */
    record Impossible() implements Outcome {}

    /** The budget ran out before the search could tell none from one from several. */
    record OverBudget() implements Outcome {}
}
