package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.benchmarks.ThisProcess;
import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.function.IntFunction;

/** A topic filled once, which each contender drains from its start. */
final class Backlog {
    private static final Duration LONGEST = Duration.ofSeconds(8);

    private final Testbed testbed;
    private final Topics filled;
    private final int count;

    Backlog(Testbed testbed, int count, IntFunction<byte[]> requests) throws Exception {
        this.testbed = testbed;
        this.filled = testbed.newTopics();
        this.count = count;
        testbed.fill(filled.requests(), count, requests);
    }

    /** Thousands of replies a second on the broker, from the first twentieth to the last reply or for 8 s at most. */
    double drain(Contender contender) throws Exception {
        Topics topics = testbed.newOutputs(filled);
        double rate;
        try (AutoCloseable running = contender.start(testbed, topics)) {
            Testbed.Reading start = testbed.awaitSize(topics.replies(), count / 20);
            Duration cpuAtStart = ThisProcess.cpuTime();
            Testbed.Reading end = testbed.watchSize(topics.replies(), count, LONGEST);
            double cpuMicros = ThisProcess.cpuTime().minus(cpuAtStart).toNanos() / 1e3 / (end.size() - start.size());
            System.err.printf("  (%.2f us of this process's CPU a request)", cpuMicros);
            rate = end.thousandsASecondSince(start);
        }
        if (testbed.size(topics.deadLetters()) > 0) {
            throw new IllegalStateException("some requests were refused");
        }
        testbed.delete(topics.replies());
        return rate;
    }
}
