package dev.bitsolve.engine.sudoku;

/** The {@link Triads} of several puzzles, one in each vector lane, under the rules of {@link Deduction}. */
interface Lanes {
    int count();

    void put(int lane, long[] triads);

    void get(int lane, long[] triads);

    /** Applies the rules once to each band. Returns a bit for each lane that has settled or met a contradiction. */
    int pass();

    boolean contradicted(int lane);
}
