package dev.bitsolve.schemas;

/** A class of Sudoku ratings: easy is under 1.5, medium under 2.5, hard under 5, and diabolical the rest. */
public enum Difficulty implements Choice {
    EASY,
    MEDIUM,
    HARD,
    DIABOLICAL;
}
