package dev.bitsolve.benchmarks.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.HeaderNames;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What other callers' costly requests add to a wait. */
@Command(name = "sharing", description = "An explanation beside 600 costly requests, and a reply whose topic was down.")
public final class SharingBenchmark implements Callable<Integer> {
    /** Explaining it is past the quick budget. */
    private static final byte[] EXPERT = Request.sudoku(
                    "800000600050010780016000002040980000001703400000046020100000240029060030003000007")
            .explain()
            .toJson();

    /** Several times the slow budget. */
    private static final byte[] COSTLY =
            "{\"type\":\"sudoku\",\"task\":\"count\",\"limit\":300000,\"diagonals\":true,\"board\":\"%s\"}"
                    .formatted(".".repeat(81))
                    .getBytes(UTF_8);

    private static final int COSTLY_REQUESTS = 600;
    private static final Duration OUTAGE = Duration.ofSeconds(2);
    private static final String TIMESTAMP_LIMIT = "message.timestamp.before.max.ms";

    @Option(names = "--guarantee")
    private String guarantee = "at-least-once";

    @Option(names = "--rounds")
    private int rounds = 5;

    private interface Scene {
        double millis(Topics topics, Topics otherCaller, RoundTrips caller) throws Exception;
    }

    @Override
    public Integer call() throws Exception {
        try (Testbed testbed = new Testbed()) {
            new Rounds("Waits under " + guarantee, "ms")
                    .add(
                            "explain, idle",
                            () -> play(
                                    testbed,
                                    (topics, other, caller) -> Rounds.medianMillis(1, () -> caller.ask(EXPERT))))
                    .add(
                            "explain beside costly requests",
                            () -> play(testbed, (topics, other, caller) -> {
                                sendCostly(testbed, topics.requests(), other);
                                return Rounds.medianMillis(1, () -> caller.ask(EXPERT));
                            }))
                    .add(
                            "reply after its topic's return",
                            () -> play(testbed, (topics, other, caller) -> {
                                sendCostly(testbed, topics.bulkRequests(), other);
                                return afterOutage(testbed, topics, caller);
                            }))
                    .run(1, rounds);
        }
        return Program.DONE;
    }

    /** Each measurement has a worker of its own, so that it need not wait for the last one's backlog. */
    private double play(Testbed testbed, Scene scene) throws Exception {
        Topics topics = testbed.newTopics();
        Topics other = testbed.newTopics();
        try (AutoCloseable worker = Contender.worker(
                                "--guarantee=" + guarantee, "-Xlinger.ms=2", "--reply-topics=" + other.replies())
                        .start(testbed, topics);
                RoundTrips caller = new RoundTrips(testbed, topics)) {
            // Its answer shows that the quick and slow lanes have joined their groups.
            caller.ask(EXPERT);
            if (testbed.size(topics.slowRequests()) == 0) {
                throw new IllegalStateException("the explanation fits the quick budget; choose a harder puzzle");
            }
            return scene.millis(topics, other, caller);
        }
    }

    private static void sendCostly(Testbed testbed, String topic, Topics caller) throws Exception {
        List<Header> headers = List.of(
                new RecordHeader(HeaderNames.REPLY_TOPIC, caller.replies().getBytes(UTF_8)));
        testbed.fill(
                topic,
                COSTLY_REQUESTS,
                i -> new ProducerRecord<>(topic, i % Testbed.PARTITIONS, (byte[]) null, COSTLY, headers));
    }

    /** The topic rejects every record that is a millisecond old, as all are after the linger. */
    private static double afterOutage(Testbed testbed, Topics topics, RoundTrips caller) throws Exception {
        testbed.configure(topics.replies(), TIMESTAMP_LIMIT, "0");
        // The broker applies a setting a moment after it has confirmed it.
        Thread.sleep(200);
        caller.send(RequestSource.flips().value(0));
        Thread.sleep(OUTAGE.toMillis());
        if (testbed.size(topics.retries()) == 0) {
            throw new IllegalStateException("the reply topic took the reply");
        }
        long start = System.nanoTime();
        testbed.configure(topics.replies(), TIMESTAMP_LIMIT, "3600000");
        caller.awaitReply();
        return (System.nanoTime() - start) / 1e6;
    }
}
