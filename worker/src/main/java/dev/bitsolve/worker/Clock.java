package dev.bitsolve.worker;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Time as a loop sees it, so that a simulation can supply its own. */
interface Clock {
    Clock SYSTEM = new Clock() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void sleep(Duration duration) {
            LockSupport.parkNanos(duration.toNanos());
        }
    };

    long nanos();

    void sleep(Duration duration);

    default boolean hasPassed(Duration duration, long sinceNanos) {
        return nanos() - sinceNanos >= duration.toNanos();
    }
}
