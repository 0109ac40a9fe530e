package dev.bitsolve.benchmarks.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.benchmarks.kafka.Testbed;
import dev.bitsolve.command.Program;
import dev.bitsolve.load.puzzles.Mix;
import dev.bitsolve.load.puzzles.Workload;
import dev.bitsolve.load.run.Destination;
import dev.bitsolve.load.run.Shape;
import dev.bitsolve.schemas.Topics;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.kafka.tools.ProducerPerformance;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Both tools send the same flip requests with the same producer settings to a new topic. Each is timed from its call
 * to its return, set-up included.
 */
@Command(name = "send-only", description = "load --send-only against Kafka's own kafka-producer-perf-test.")
public final class SendOnlyBenchmark implements Callable<Integer> {
    private static final int PAYLOADS = 4096;

    @Option(names = "--count")
    private long count = 3_000_000;

    @Option(names = "--rounds")
    private int rounds = 7;

    private interface Filler {
        void fill(Topics topics) throws Exception;
    }

    @Override
    public Integer call() throws Exception {
        Workload flips = Workload.of(Mix.parse("flip"), 1, PAYLOADS);
        Path payloads = Files.createTempFile("requests", ".jsonl");
        try (Testbed testbed = new Testbed()) {
            Files.write(
                    payloads,
                    IntStream.range(0, PAYLOADS)
                            .mapToObj(i -> new String(flips.sample(i).value(), UTF_8))
                            .toList());
            new Rounds("Filling a topic with flip requests", "thousand/s")
                    .add(
                            "load --send-only",
                            () -> time(testbed, topics -> Generator.flood(testbed, topics, count, "--send-only")))
                    .add("kafka-producer-perf-test", () -> time(testbed, topics -> perfTest(testbed, topics, payloads)))
                    .run(2, rounds)
                    .ratio("load --send-only", "kafka-producer-perf-test");
        } finally {
            Files.delete(payloads);
        }
        return Program.DONE;
    }

    private double time(Testbed testbed, Filler filler) throws Exception {
        Topics topics = testbed.newTopics();
        long start = System.nanoTime();
        filler.fill(topics);
        long nanos = System.nanoTime() - start;
        if (testbed.size(topics.requests()) != count) {
            throw new IllegalStateException("the topic does not hold every request");
        }
        testbed.delete(topics.requests());
        return count * 1e6 / nanos;
    }

    private void perfTest(Testbed testbed, Topics topics, Path payloads) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(
                "--topic=" + topics.requests(),
                "--num-records=" + count,
                "--throughput=-1",
                "--payload-file=" + payloads,
                "--command-property"));
        new Destination(Map.of("bootstrap.servers", testbed.address()), topics)
                .producerSettings(new Shape.Flood(Long.MAX_VALUE))
                .forEach((name, value) -> arguments.add(name + "=" + value));
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try {
            ProducerPerformance.main(arguments.toArray(String[]::new));
        } finally {
            System.setOut(out);
        }
    }
}
