package dev.bitsolve.schemas;

import java.util.List;

/** The kinds of puzzle. */
public enum PuzzleType implements Choice {
    FLIP,
    LIGHTS_OUT,
    SUDOKU;

    static final List<PuzzleType> ALL = List.of(values());

    /** Made once, because every message has it. */
    private final String wireName = Choice.super.wireName();

    @Override
    public String wireName() {
        return wireName;
    }

    /** The letter of a clear cell in a board of lights, then that of a set one. */
    public String letters() {
        return this == FLIP ? "wb" : "01";
    }
}
