package dev.bitsolve.schemas;

import java.util.List;

/** What a request asks for. Later versions may add tasks. */
public enum TaskName implements Choice {
    SOLVE,
    EXPLAIN,
    COMPARE,
    GENERATE,
    HINT,
    CHECK,
    COUNT,
    RATE,
    CANDIDATES;

    public static List<TaskName> all() {
        return List.of(values());
    }

    /** Whether the task means anything for this type of puzzle. If not, its requests are {@code unsupported}. */
    public boolean appliesTo(PuzzleType type) {
        return type == PuzzleType.SUDOKU || (this != CHECK && this != RATE && this != CANDIDATES);
    }

    @Override
    public String toString() {
        return wireName();
    }
}
