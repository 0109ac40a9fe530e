package dev.bitsolve.engine.sudoku;

/** Two cells of one row, column or box that hold the same digit, as row-by-row indexes with {@code first < second}. */
public record Conflict(int first, int second) {}
