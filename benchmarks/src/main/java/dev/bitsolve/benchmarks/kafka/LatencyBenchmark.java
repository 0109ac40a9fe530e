package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.benchmarks.sudoku.HintRequests;
import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Difficulty;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.Topics;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The round trip under a steady load. */
@Command(name = "latency", description = "p99 of the round trip: the worker idle, a byte relay, and the worker busy.")
public final class LatencyBenchmark implements Callable<Integer> {
    private static final String WORKER = "worker";

    enum Variant {
        RELAY,
        SLOW,
        HINTS
    }

    @Option(
            names = "--compare",
            split = ",",
            description = "Any of relay, slow (39x39 boards are being solved), hints"
                    + " (Sudoku hints in place of flip requests; give --rate 1000). Default: relay,slow.")
    private Set<Variant> variants = Set.of(Variant.RELAY, Variant.SLOW);

    @Option(names = "--rate", description = "Requests a second.")
    private int rate = 10_000;

    @Option(names = "--killers", description = "Ask the hints on medium killers.")
    private boolean killers;

    @Option(names = "--seconds")
    private int seconds = 4;

    @Option(names = "--warm-ups")
    private int warmUps = 2;

    @Option(names = "--rounds")
    private int rounds = 5;

    @Override
    public Integer call() throws Exception {
        try (Testbed testbed = new Testbed()) {
            // Compiles the paths that a gentle load would take minutes to make hot.
            Backlog warmUp = new Backlog(testbed, 1_000_000, RequestSource.flips());
            warmUp.drain(Contender.worker());
            Rounds race = new Rounds("p99 at %,d requests/s".formatted(rate), "ms")
                    .add(WORKER, () -> p99(testbed, Contender.worker(), 0));
            if (variants.contains(Variant.RELAY)) {
                warmUp.drain(Relay.USUAL);
                race.add("relay", () -> p99(testbed, Relay.USUAL, 0));
            }
            if (variants.contains(Variant.SLOW)) {
                race.add("slow loop busy", () -> p99(testbed, Contender.worker(), 1000));
            }
            if (variants.contains(Variant.HINTS)) {
                List<byte[]> hints = killers
                        ? HintRequests.of(
                                25, SudokuRules.builder().randomCages().build(), Difficulty.MEDIUM)
                        : HintRequests.of(25, SudokuRules.USUAL, Difficulty.values());
                Answerer answerer = new Answerer(Budget.FULL);
                for (int pass = 0; pass < 20; pass++) {
                    answerer.answerJson(hints); // As hot as the flip requests' paths are.
                }
                IntFunction<byte[]> requests = i -> hints.get(i % hints.size());
                race.add("hints", () -> p99(testbed, Contender.worker(), 0, requests));
            }
            race.run(warmUps, rounds).ratio(WORKER, "relay");
            List.of("slow loop busy", "hints").forEach(name -> race.ratio(name, WORKER));
        }
        return Program.DONE;
    }

    private double p99(Testbed testbed, Contender contender, int costlyRequests) throws Exception {
        return p99(testbed, contender, costlyRequests, RequestSource.flips()::value);
    }

    private double p99(Testbed testbed, Contender contender, int costlyRequests, IntFunction<byte[]> requests)
            throws Exception {
        Topics topics = testbed.newTopics();
        testbed.fillBare(topics.slowRequests(), costlyRequests, RequestSource.costly()::value);
        testbed.fillBare(topics.requests(), 1, RequestSource.flips()::value);
        try (AutoCloseable running = contender.start(testbed, topics)) {
            testbed.awaitSize(topics.replies(), 1);
            return new LatencyProbe(rate, seconds, requests).millisAt(99, testbed, topics);
        }
    }
}
