package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Topics;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The round trip under a steady load. */
@Command(
        name = "latency",
        description =
                "p99 of the round trip at 10,000/s: the worker, a byte relay, and the worker with its slow loop busy.")
public final class LatencyBenchmark implements Callable<Integer> {
    @Option(names = "--seconds")
    private int seconds = 4;

    @Option(names = "--rounds")
    private int rounds = 5;

    @Override
    public Integer call() throws Exception {
        try (Testbed testbed = new Testbed()) {
            // Compiles the paths that a gentle load would take minutes to make hot.
            Backlog warmUp = new Backlog(testbed, 1_000_000, Workload.flips());
            warmUp.drain(Contender.worker());
            warmUp.drain(new Relay());
            new Rounds("p99 at 10,000 requests/s", "ms")
                    .add("worker", () -> p99(testbed, Contender.worker(), 0))
                    .add("relay", () -> p99(testbed, new Relay(), 0))
                    .add("slow loop busy", () -> p99(testbed, Contender.worker(), 1000))
                    .run(2, rounds)
                    .ratio("worker", "relay")
                    .ratio("slow loop busy", "worker");
        }
        return Program.DONE;
    }

    private double p99(Testbed testbed, Contender contender, int slowRequests) throws Exception {
        Topics topics = testbed.newTopics();
        testbed.fill(topics.slowRequests(), slowRequests, Workload.slow());
        testbed.fill(topics.requests(), 1, Workload.flips());
        try (AutoCloseable running = contender.start(testbed, topics)) {
            testbed.awaitSize(topics.replies(), 1);
            return LatencyProbe.p99(testbed, topics, seconds);
        }
    }
}
