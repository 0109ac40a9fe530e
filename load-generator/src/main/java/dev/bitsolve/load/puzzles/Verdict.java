package dev.bitsolve.load.puzzles;

/** What a reply is worth. {@code reason} is empty unless it is wrong. */
public record Verdict(Grade grade, String reason) {
    static final Verdict RIGHT = new Verdict(Grade.RIGHT, "");
    static final Verdict UNPROVED = new Verdict(Grade.UNPROVED, "");

    public enum Grade {
        RIGHT,
        /** Nothing in it is false as far as can be told, but one of its claims is too costly to test. */
        UNPROVED,
        WRONG
    }

    public static Verdict wrong(String reason) {
        return new Verdict(Grade.WRONG, reason);
    }
}
