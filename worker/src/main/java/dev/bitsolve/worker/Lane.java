package dev.bitsolve.worker;

import java.util.Locale;

/** The two kinds of loop: the same class with another topic, group and budget. */
enum Lane {
    QUICK,
    SLOW;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
