package dev.bitsolve.engine.sudoku.logic;

/** A digit (1-9) in a cell, whose row and column count from 0. */
public record Candidate(int row, int column, int digit) {
    /** Inside this package a candidate travels as its index, {@code cell * 9 + digit - 1}, which is less than this. */
    static final int COUNT = 729;

    static int index(int cell, int digit) {
        return cell * 9 + digit - 1;
    }

    static int cellOf(int index) {
        return index / 9;
    }

    static int digitOf(int index) {
        return index % 9 + 1;
    }

    static Candidate at(int index) {
        return new Candidate(cellOf(index) / 9, cellOf(index) % 9, digitOf(index));
    }
}
