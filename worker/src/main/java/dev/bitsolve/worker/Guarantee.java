package dev.bitsolve.worker;

import java.util.Locale;

/** How often a request may be answered. It is never lost under either. */
enum Guarantee {
    AT_LEAST_ONCE,
    EXACTLY_ONCE;

    /** As the flag spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
