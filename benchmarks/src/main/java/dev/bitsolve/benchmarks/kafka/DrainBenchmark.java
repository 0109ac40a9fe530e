package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.command.Program;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How fast one loop empties a topic of flip requests. */
@Command(name = "drain", description = "One loop drains a pre-filled topic: the worker, and a byte relay.")
public final class DrainBenchmark implements Callable<Integer> {
    private static final String WORKER = "worker";
    private static final String RELAY = "relay";
    private static final String LARGE_POLLS = ", large polls";
    private static final int BATCH_SIZE = 1000;
    /** Batches drain several times as fast, so their topic holds more puzzles to last as long. */
    private static final int BATCHED_TIMES_COUNT = 6;

    enum Variant {
        RELAYS,
        TRANSACTIONS,
        CALLERS,
        BATCHES
    }

    @Option(
            names = "--compare",
            split = ",",
            description = "Any of relays (default), transactions, callers (a key and three headers), batches (1,000 a"
                    + " record, whole and with only moves).")
    private Set<Variant> variants = Set.of(Variant.RELAYS);

    @Option(names = "--against", paramLabel = "JAR", description = "Another build's bitsolve-worker-all.jar.")
    private @Nullable Path otherBuild;

    @Option(names = "--count")
    private int count = 10_000_000;

    @Option(names = "--rounds")
    private int rounds = 5;

    @Override
    public Integer call() throws Exception {
        Rounds race = new Rounds("Draining " + count + " requests", "thousand puzzles/s");
        // The candidates whose rates are held against the faster of a pair of relays, each with that pair's name.
        Map<String, String> ceilings = new LinkedHashMap<>();
        try (Testbed testbed = new Testbed()) {
            Backlog flips = new Backlog(testbed, count, RequestSource.flips());
            race.add(WORKER, () -> flips.drain(Contender.worker()));
            if (otherBuild != null) {
                Contender other = new OtherBuild(otherBuild);
                race.add("other build", () -> flips.drain(other));
            }
            if (variants.contains(Variant.TRANSACTIONS)) {
                race.add("exactly-once", () -> flips.drain(Contender.worker("--guarantee=exactly-once")));
            }
            if (variants.contains(Variant.RELAYS) || variants.contains(Variant.BATCHES)) {
                addRelays(race, RELAY, flips, false);
                ceilings.put(WORKER, RELAY);
            }
            if (variants.contains(Variant.CALLERS)) {
                // They cost about twice as much, so half as many last as long.
                Backlog callers =
                        new Backlog(testbed, count / 2, RequestSource.flips().fromCaller());
                race.add("callers", () -> callers.drain(Contender.worker()));
                addRelays(race, "callers' relay", callers, true);
                ceilings.put("callers", "callers' relay");
            }
            if (variants.contains(Variant.BATCHES)) {
                RequestSource boards = RequestSource.flips().inBatchesOf(BATCH_SIZE);
                Backlog whole = new Backlog(testbed, count * BATCHED_TIMES_COUNT, boards);
                Backlog moves = new Backlog(testbed, count * BATCHED_TIMES_COUNT, boards.withFields("moves"));
                race.add("batches", () -> whole.drain(Contender.worker()))
                        .add("batches, moves only", () -> moves.drain(Contender.worker()));
                ceilings.put("batches", RELAY);
                ceilings.put("batches, moves only", RELAY);
            }
            race.run(1, rounds).ratio(WORKER, "other build").ratio("exactly-once", WORKER);
            ceilings.forEach((name, relay) -> race.ratio(name, race.highest(relay, relay + LARGE_POLLS)));
        }
        return Program.DONE;
    }

    private static void addRelays(Rounds race, String name, Backlog backlog, boolean copiesHeaders) {
        race.add(name, () -> backlog.drain(new Relay(Map.of(), copiesHeaders)))
                .add(name + LARGE_POLLS, () -> backlog.drain(new Relay(Relay.LARGE_POLLS, copiesHeaders)));
    }
}
