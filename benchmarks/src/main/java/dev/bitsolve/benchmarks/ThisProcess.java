package dev.bitsolve.benchmarks;

import java.time.Duration;

/** The JVM that runs the benchmark, and any candidate that runs inside it. */
public final class ThisProcess {
    private ThisProcess() {}

    /** Of all its threads, collector and compiler included. */
    public static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
