package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.benchmarks.Scratch;
import dev.bitsolve.schemas.Topics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code submit} as a user runs it, against one warm worker. Each figure is of a whole process. */
@Command(
        name = "job",
        description = "A job's rate against another build's, a small job's wait beside it, and its heap.")
public final class JobBenchmark implements Callable<Integer> {
    private static final String SUDOKU =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String COSTLY =
            "{\"type\":\"sudoku\",\"task\":\"count\",\"diagonals\":true,\"limit\":%d,\"board\":\"" + ".".repeat(81)
                    + "\"}";
    private static final Pattern LIVE_HEAP = Pattern.compile("Pause Full.*->(\\d+)M");

    enum Part {
        RATE,
        BESIDE,
        HEAP
    }

    @Option(names = "--parts", split = ",", description = "Of RATE, BESIDE and HEAP. Default: all.")
    private List<Part> parts = List.of(Part.values());

    @Option(names = "--peer", description = "The bin/bitsolve of the build to compare with.")
    private @Nullable Path peer;

    @Option(names = "--count", description = "Puzzles in a job. The heap is also taken at ten times as many.")
    private int count = 2_000_000;

    @Option(names = "--limit", description = "The solutions that a costly puzzle counts.")
    private int limit = 300_000;

    @Option(names = "--rounds")
    private int rounds = 3;

    @Override
    public Integer call() throws Exception {
        try (Testbed testbed = new Testbed()) {
            Topics topics = testbed.newTopics();
            List<String> submit = Stream.concat(Stream.of("submit"), testbed.flags(topics, "--bulk").stream())
                    .toList();
            try (ChildJvm worker = testbed.startWorker(topics)) {
                if (parts.contains(Part.RATE)) {
                    rate(submit);
                }
                if (parts.contains(Part.BESIDE)) {
                    beside(submit);
                }
                if (parts.contains(Part.HEAP)) {
                    heap(submit, count);
                    heap(submit, 10 * count);
                }
            }
        }
        return 0;
    }

    private void rate(List<String> submit) throws Exception {
        String input = Scratch.write("easy", Collections.nCopies(count, SUDOKU));
        List<String> ours = command(submit, input, "--overwrite", "--out=" + Scratch.file("x.csv"));
        Rounds rates = new Rounds("A job of easy Sudokus", "thousands a second")
                .add("--out x.csv", () -> count / 1e3 / Scratch.run(ours).seconds());
        if (peer != null) {
            List<String> theirs = ChildJvm.command(peer, "-Xmx1g", with(submit, input, "--batch=1000", "--json"));
            rates.add("peer", () -> count / 1e3 / Scratch.run(theirs).seconds());
        }
        rates.run(1, rounds).ratio("--out x.csv", "peer");
    }

    private void beside(List<String> submit) throws Exception {
        List<String> small = command(submit, "--json", Scratch.write("small", Collections.nCopies(20, SUDOKU)));
        Path answered = Scratch.file("answered");
        String costly = Scratch.write("costly", Collections.nCopies(10_000, COSTLY.formatted(limit)));
        long start = System.nanoTime();
        Process job = new ProcessBuilder(command(submit, "--json", costly))
                .redirectOutput(answered.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            new Rounds("20 easy puzzles beside a job of costly ones", "s")
                    .add("submit --bulk", () -> Scratch.run(small).seconds())
                    .run(1, 2 * rounds);
            System.out.printf(
                    "  the costly job took %.2f s a puzzle%n",
                    (System.nanoTime() - start)
                            / 1e9
                            / Files.readAllLines(answered).size());
        } finally {
            job.destroyForcibly().waitFor();
        }
    }

    /** The heap is small and the young generation smaller, so that full collections come, and show what is live. */
    private static void heap(List<String> submit, int puzzles) throws Exception {
        Path log = Scratch.file("gc" + puzzles);
        String input = Scratch.write("easy", Collections.nCopies(puzzles, SUDOKU));
        List<String> arguments = with(submit, input, "--overwrite", "--out=" + Scratch.file("x.csv"));
        Scratch.run(ChildJvm.command(ChildJvm.LAUNCHER, "-Xmx128m -Xmn32m -Xlog:gc:" + log, arguments));
        IntSummaryStatistics live = LIVE_HEAP
                .matcher(Files.readString(log))
                .results()
                .mapToInt(pause -> Integer.parseInt(pause.group(1)))
                .summaryStatistics();
        System.out.printf(
                "Live heap at %,d puzzles: at most %d MB, after %d full collections%n",
                puzzles, live.getMax(), live.getCount());
    }

    private static List<String> command(List<String> submit, String... more) {
        return ChildJvm.command("1g", with(submit, more));
    }

    private static List<String> with(List<String> submit, String... more) {
        return Stream.concat(submit.stream(), Stream.of(more)).toList();
    }
}
