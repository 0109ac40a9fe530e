package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Topics;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The round trip of one request at a time. */
@Command(name = "idle", description = "The median round trip on an idle fleet: the worker, and a relay with no linger.")
public final class IdleBenchmark implements Callable<Integer> {
    @Option(names = "--against", paramLabel = "JAR", description = "Another build's bitsolve-worker-all.jar.")
    private @Nullable Path otherBuild;

    @Option(names = "--count")
    private int count = 3000;

    @Option(names = "--rounds")
    private int rounds = 7;

    @Override
    public Integer call() throws Exception {
        try (Testbed testbed = new Testbed()) {
            Rounds race = new Rounds("The median round trip", "ms")
                    .add("worker", () -> median(testbed, Contender.worker()))
                    .add("relay", () -> median(testbed, new Relay(Map.of("linger.ms", 0), false)));
            if (otherBuild != null) {
                Contender other = new OtherBuild(otherBuild);
                race.add("other build", () -> median(testbed, other));
            }
            race.run(2, rounds).ratio("worker", "relay");
        }
        return Program.DONE;
    }

    private double median(Testbed testbed, Contender contender) throws Exception {
        Topics topics = testbed.newTopics();
        Iterator<byte[]> flips = IntStream.range(0, count)
                .mapToObj(RequestSource.flips()::value)
                .toList()
                .iterator();
        try (AutoCloseable running = contender.start(testbed, topics);
                RoundTrips caller = new RoundTrips(testbed, topics)) {
            return Rounds.medianMillis(count, () -> caller.ask(flips.next()));
        }
    }
}
