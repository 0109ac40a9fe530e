package dev.bitsolve.worker.safety;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Notices a thread that stays in the engine far longer than its budget allows. It counts the processor time of a running
 * thread, so neither a crowded machine nor a frozen process makes a request look hung.
 */
public final class Watchdog implements Runnable {
    /** How often {@link #run} must be called. */
    public static final Duration PERIOD = Duration.ofMillis(250);

    /** For loading classes and building tables. */
    private static final Duration LEAST_LIMIT = Duration.ofSeconds(5);

    /** A unit takes about a microsecond at most on a current server. The rest is for slower ones. */
    private static final long MICROS_PER_UNIT = 4;

    private static final long MOST_UNITS = 1L << 40;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();

    private static final class Watch {
        final Thread thread = Thread.currentThread();
        final Duration limit;
        final Runnable onHang;
        long lastCpuNanos = -1;
        long spentNanos;

        Watch(Duration limit, Runnable onHang) {
            this.limit = limit;
            this.onHang = onHang;
        }
    }

    public static Duration limitFor(long units) {
        return LEAST_LIMIT.plusNanos(TimeUnit.MICROSECONDS.toNanos(MICROS_PER_UNIT * Math.min(units, MOST_UNITS)));
    }

    /**
     * Does work of at most so many units on this thread. If it hangs, the watchdog's thread calls {@code onHang}, and this
     * call never returns, so that whatever the thread owned can pass to another.
     */
    public <T> T watch(long units, Runnable onHang, Supplier<T> work) {
        Watch watch = new Watch(limitFor(units), onHang);
        watches.add(watch);
        try {
            return work.get();
        } finally {
            boolean givenUp = !watches.remove(watch);
            while (givenUp) {
                LockSupport.park();
            }
        }
    }

    @Override
    public void run() {
        for (Watch watch : List.copyOf(watches)) {
            long cpuNanos = threads.getThreadCpuTime(watch.thread.getId());
            if (watch.thread.getState() != Thread.State.RUNNABLE) {
                watch.spentNanos += PERIOD.toNanos();
            } else if (watch.lastCpuNanos >= 0) {
                watch.spentNanos += cpuNanos - watch.lastCpuNanos;
            }
            watch.lastCpuNanos = cpuNanos;
            if (watch.spentNanos > watch.limit.toNanos() && watches.remove(watch)) {
                watch.onHang.run();
            }
        }
    }
}
