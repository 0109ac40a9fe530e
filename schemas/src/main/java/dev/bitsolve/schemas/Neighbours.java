package dev.bitsolve.schemas;

import java.util.List;
import java.util.Locale;

/** The cells that a press flips besides the pressed one. */
public enum Neighbours implements Choice {
    PLUS,
    DIAGONAL,
    KING,
    ROW_COLUMN;

    static final List<Neighbours> ALL = List.of(values());

    @Override
    public String wireName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
