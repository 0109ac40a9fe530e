package dev.bitsolve.benchmarks.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.benchmarks.kafka.ChildJvm;
import dev.bitsolve.benchmarks.kafka.Testbed;
import dev.bitsolve.broker.BrokerSettings;
import dev.bitsolve.client.BitsolveClient;
import dev.bitsolve.client.CallOptions;
import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The broker, the worker, the gateway and the echo are processes of their own, the last three with 256 MB heaps. */
@Command(
        name = "gateway",
        description =
                "Callers that all wait at once; the rate against an echo; the round trip against the Java client.")
public final class GatewayBenchmark implements Callable<Integer> {
    private static final String HEAP = "256m";

    @Option(names = "--waiting", description = "Callers that wait together. Each takes an open file here and there.")
    private int waiting = 10_000;

    @Option(names = "--connections")
    private int connections = 256;

    @Option(names = "--round", description = "The length of a round of the flood.")
    private Duration round = Duration.ofSeconds(4);

    @Option(names = "--trips", description = "Idle round trips in one round.")
    private int trips = 500;

    @Option(names = "--warm-ups")
    private int warmUps = 7;

    @Option(names = "--rounds")
    private int rounds = 5;

    @Override
    public Integer call() throws Exception {
        int port = BrokerSettings.freePort();
        try (Testbed testbed = new Testbed()) {
            Topics topics = testbed.newTopics();
            List<String> arguments = new ArrayList<>(List.of("gateway"));
            arguments.addAll(testbed.flags(topics, "--http-port=" + port));
            try (ChildJvm gateway = ChildJvm.start(ChildJvm.command(HEAP, arguments));
                    ChildJvm worker = startWorkerBehindCallers(testbed, topics, port)) {
                flood(port);
                try (BitsolveClient client = testbed.clientOf(topics).build()) {
                    idle(port, client);
                }
            }
        }
        return Program.DONE;
    }

    /** The worker starts only once every caller waits, or has been turned away. */
    private ChildJvm startWorkerBehindCallers(Testbed testbed, Topics topics, int port) throws Exception {
        try (HttpCallers callers = new HttpCallers(port, waiting)) {
            callers.sendOnEach();
            long onTopic = 0;
            for (long before = -1; onTopic != before && onTopic < waiting; onTopic = testbed.size(topics.requests())) {
                before = onTopic;
                Thread.sleep(2000);
            }
            ChildJvm worker = testbed.startWorker(topics);
            callers.readAll(System.nanoTime());
            System.out.printf(
                    "%,d callers, of whom %,d waited at once, in a %s heap. By HTTP status: %s%n",
                    waiting, onTopic, HEAP, callers.statuses());
            requireOnly(Set.of(200, 429), callers);
            return worker;
        }
    }

    private void flood(int port) throws Exception {
        int echoPort = BrokerSettings.freePort();
        try (ChildJvm echo = ChildJvm.start(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP,
                "-XX:+UseParallelGC",
                "-cp",
                System.getProperty("java.class.path"),
                EchoGateway.class.getName(),
                Integer.toString(echoPort)))) {
            new Rounds("Flip requests on " + connections + " connections", "thousand/s")
                    .add("through Kafka", () -> rate(port))
                    .add("echo", () -> rate(echoPort))
                    .run(warmUps, rounds)
                    .ratio("through Kafka", "echo");
        }
    }

    private double rate(int port) throws IOException {
        try (HttpCallers callers = new HttpCallers(port, connections)) {
            long start = System.nanoTime();
            callers.sendOnEach();
            long answered = callers.readAll(start + round.toNanos());
            requireOnly(Set.of(200), callers);
            return answered * 1e6 / (System.nanoTime() - start);
        }
    }

    private void idle(int port, BitsolveClient client) throws Exception {
        byte[] request = HttpCallers.request(1).getBytes(UTF_8);
        // The gateway's code is hot by now, so the client's must be too.
        for (int i = 0; i < 100 * trips; i++) {
            var unused = client.ask(request, CallOptions.DEFAULT);
        }
        try (HttpCallers caller = new HttpCallers(port, 1)) {
            new Rounds("Median round trip, one call at a time", "ms")
                    .add(
                            "gateway",
                            () -> Rounds.medianMillis(trips, () -> {
                                caller.sendOnEach();
                                return caller.readAll(System.nanoTime());
                            }))
                    .add(
                            "Java client",
                            () -> Rounds.medianMillis(
                                    trips,
                                    () -> client.ask(request, CallOptions.DEFAULT)
                                            .join()))
                    .run(Math.min(warmUps, 3), rounds)
                    .difference("gateway", "Java client");
            requireOnly(Set.of(200), caller);
        }
    }

    private static void requireOnly(Set<Integer> allowed, HttpCallers callers) {
        if (!allowed.containsAll(callers.statuses().keySet())) {
            throw new IllegalStateException("calls failed; by HTTP status: " + callers.statuses());
        }
    }
}
