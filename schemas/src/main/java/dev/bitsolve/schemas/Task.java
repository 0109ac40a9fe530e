package dev.bitsolve.schemas;

import java.util.List;
import java.util.Locale;

/** What a request asks for. */
public enum Task implements Choice {
    SOLVE,
    EXPLAIN,
    COMPARE;

    static final List<Task> ALL = List.of(values());

    @Override
    public String wireName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
