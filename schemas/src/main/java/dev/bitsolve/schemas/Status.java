package dev.bitsolve.schemas;

/** How a request ended. */
public enum Status implements Choice {
    SOLVED,
    /** Proved to have no solution. */
    IMPOSSIBLE,
    /** The allowed techniques do not finish it. */
    STUCK,
    /** The full budget ran out. */
    GAVE_UP,
    /** The request is at fault. */
    INVALID,
    /** The worker is at fault. */
    FAILED;

    /** Made once, because every message has it. */
    private final String wireName = Choice.super.wireName();

    @Override
    public String wireName() {
        return wireName;
    }
}
