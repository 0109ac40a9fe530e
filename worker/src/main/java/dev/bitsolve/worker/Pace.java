package dev.bitsolve.worker;

import java.time.Duration;

/** Lets something happen at most once in a period. The first time is at once. */
final class Pace {
    private final Clock clock;
    private final Duration period;
    private long last;

    Pace(Clock clock, Duration period) {
        this.clock = clock;
        this.period = period;
        this.last = clock.nanos() - period.toNanos();
    }

    /** True starts the next period. */
    boolean isDue() {
        boolean due = clock.hasPassed(period, last);
        if (due) {
            last = clock.nanos();
        }
        return due;
    }
}
