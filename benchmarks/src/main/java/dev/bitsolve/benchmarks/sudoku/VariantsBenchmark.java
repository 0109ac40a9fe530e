package dev.bitsolve.benchmarks.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.schemas.Constraint;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.TaskName;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Variants on one thread, from a request's bytes to its reply's, by CPU time. */
@Command(
        name = "sudoku-variants",
        description = "Killers, jigsaws and constraints, solved and generated. A peer's file holds JSON requests.")
public final class VariantsBenchmark implements Callable<Integer> {
    private static final String UNIQUE = "\"unique\":true";
    private static final String PUBLISHED = "constraints/published.jsonl";
    private static final long WARM_UP_NANOS = 3_000_000_000L;
    private static final long ROUND_NANOS = 500_000_000L;
    private static final int GENERATED = 40;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Answerer answerer = new Answerer(Budget.FULL);

    @Mixin
    private CorpusOption corpus;

    @Mixin
    private PeerOption peer;

    @Option(
            names = "--sets",
            split = ",",
            description = "Of ${DEFAULT-VALUE}. The last two take the published puzzles with constraints.")
    private List<String> sets = List.of("killer", "solo", "assorted", "monsters", "generate", "solve", "candidates");

    @Option(names = "--rounds")
    private int rounds = 3;

    @Override
    public Integer call() throws Exception {
        for (String set : sets) {
            switch (set) {
                case "generate" -> generate();
                case "solve" -> race(set, corpus.lines(PUBLISHED), UNIQUE);
                case "candidates" ->
                    race(
                            set,
                            corpus.lines(PUBLISHED).stream()
                                    .map(VariantsBenchmark::thinned)
                                    .toList(),
                            "\"status\":\"solved\"");
                default -> race(set, corpus.lines("variants/" + set + ".jsonl"), UNIQUE);
            }
        }
        return 0;
    }

    private void generate() throws Exception {
        String order = "{\"type\":\"sudoku\",\"task\":\"generate\",\"seed\":%d,\"difficulty\":\"medium\",%s}";
        for (String rule : List.of("\"cages\":\"random\"", "\"regions\":\"random\"", "\"size\":12")) {
            List<String> orders = IntStream.range(0, GENERATED)
                    .mapToObj(seed -> order.formatted(seed, rule))
                    .toList();
            race("Generating a medium puzzle with " + rule, orders, UNIQUE);
        }
    }

    /**
     * Takes out every third constraint. A negative rule goes with the marks that excuse from it, or the puzzle would
     * become impossible.
     */
    private static String thinned(String line) {
        Request request = Request.parse(line.getBytes(UTF_8));
        List<Constraint> constraints = request.rules().constraints();
        List<?> written = (List<?>) request.options().given().getOrDefault("constraints", List.of());
        boolean marked = constraints.stream().anyMatch(each -> each.cells().size() == 2);
        List<Object> kept = new ArrayList<>();
        for (int i = 0, placed = 0; i < constraints.size(); i++) {
            if (constraints.get(i).cells().isEmpty() ? !marked : placed++ % 3 != 2) {
                kept.add(written.get(i));
            }
        }
        return request.with("constraints", kept).withTask(TaskName.CANDIDATES).toString();
    }

    /** Warms up by time, since a puzzle takes from microseconds to a second. Each reply must hold {@code expected}. */
    private void race(String title, List<String> requests, String expected) throws Exception {
        for (String request : requests) {
            for (long spent = 0; spent < WARM_UP_NANOS / requests.size(); ) {
                spent += nanosToAnswer(request, expected);
            }
        }
        double[] nanosEach = new double[requests.size()];
        Rounds race = new Rounds(title, "thousand puzzles/s").add("bitsolve", () -> {
            long[] nanos = new long[requests.size()];
            long total = 0;
            long answered = 0;
            for (; total < ROUND_NANOS; total = LongStream.of(nanos).sum(), answered += nanos.length) {
                Arrays.setAll(nanos, i -> nanos[i] + nanosToAnswer(requests.get(i), expected));
            }
            double passes = (double) answered / nanos.length;
            Arrays.setAll(nanosEach, i -> nanos[i] / passes);
            return answered * 1e6 / total;
        });
        peer.run(race, requests, 0, rounds, "bitsolve");
        peer.compareEach(nanosEach);
    }

    private long nanosToAnswer(String request, String expected) {
        List<byte[]> value = List.of(request.getBytes(UTF_8));
        long start = THREADS.getCurrentThreadCpuTime();
        byte[] json = answerer.answerJson(value).get(0).json();
        long nanos = THREADS.getCurrentThreadCpuTime() - start;
        if (!new String(json, UTF_8).contains(expected)) {
            throw new IllegalStateException("a reply lacks " + expected + ": " + new String(json, UTF_8));
        }
        return nanos;
    }
}
