package dev.bitsolve.benchmarks.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuGenerator;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** 9x9 speed on one thread, from a puzzle's text to its solution and the proof that it is the only one. */
@Command(
        name = "sudoku",
        description = "9x9 puzzles a second on one thread: scalar, batch, Sat4j and an optional peer.")
public final class SudokuBenchmark implements Callable<Integer> {
    /** The counts give every set a round of about the same length. */
    private record PuzzleSet(String file, int count, int countForSat4j) {}

    private static final List<PuzzleSet> SETS = List.of(
            new PuzzleSet("kaggle.csv", 150_000, 1_000),
            new PuzzleSet("17-clue.txt", 60_000, 500),
            new PuzzleSet("top1465.txt", 14_650, 300),
            new PuzzleSet("hardest-11plus.txt", 4_000, 50));
    private static final long BUDGET = 10_000_000;
    private static final long SEED = 1;
    private static final int WARM_UP_ROUNDS = 2;
    private static final Duration VECTOR_WARM_UP = Duration.ofSeconds(4);

    @Mixin
    private CorpusOption corpus;

    @Option(
            names = "--peer",
            paramLabel = "COMMAND",
            description = "A shell command to compare with. It is given the name of a file of puzzles, one a line with"
                    + " '.' for a blank. It proves each unique and prints the nanoseconds that its solving loop took.")
    private @Nullable String peer;

    @Option(names = "--rounds", description = "Counted rounds for each set (default: ${DEFAULT-VALUE}).")
    private int rounds = 9;

    @Option(names = "--batch", description = "Puzzles handed over at a time (default: ${DEFAULT-VALUE}).")
    private int batch = 1_000;

    private final SudokuSolver solver = new SudokuSolver();

    @Override
    public Integer call() throws Exception {
        System.out.println("Java " + Runtime.version() + "; batch path: " + SudokuSolver.path());
        List<String> warmUp = reshuffled(SETS.get(2));
        for (long start = System.nanoTime(); System.nanoTime() - start < VECTOR_WARM_UP.toNanos(); ) {
            rate(warmUp, grids -> solver.solveAll(grids, BUDGET));
        }
        for (PuzzleSet set : SETS) {
            compare(set);
        }
        return 0;
    }

    private void compare(PuzzleSet set) throws Exception {
        List<String> puzzles = reshuffled(set);
        List<String> sample = puzzles.subList(0, set.countForSat4j());
        Rounds comparison = new Rounds(set.file(), "thousand puzzles/s")
                .add("batch", () -> rate(puzzles, grids -> solver.solveAll(grids, BUDGET)))
                .add("scalar", () -> rate(puzzles, inTurn(grid -> solver.solve(grid, BUDGET))))
                .add("Sat4j", () -> rate(sample, inTurn(SatSudoku::solve)));
        String command = peer;
        if (command != null) {
            comparison.add("peer", () -> rateOfPeer(command, puzzles));
        }
        comparison.run(WARM_UP_ROUNDS, rounds).ratio("batch", "Sat4j");
        if (command != null) {
            comparison.ratio("batch", "peer").ratio("scalar", "peer");
        }
    }

    /** In random order and each in a new disguise, so that no solver gains from the way that a set was written down. */
    private List<String> reshuffled(PuzzleSet set) throws IOException {
        List<String> lines = new ArrayList<>(Files.readAllLines(corpus.resolve(set.file())));
        Collections.shuffle(lines, new Random(SEED));
        SudokuGenerator generator = new SudokuGenerator(SEED);
        return IntStream.range(0, set.count())
                .mapToObj(i -> Grid.parse(lines.get(i % lines.size()).substring(0, 81)))
                .map(grid -> generator.reshuffle(grid).toString())
                .toList();
    }

    /** Times the parsing and the solving, and checks each answer off the clock. */
    private double rate(List<String> puzzles, Function<List<Grid>, List<Outcome>> solve) {
        long nanos = 0;
        for (int from = 0; from < puzzles.size(); from += batch) {
            List<String> texts = puzzles.subList(from, Math.min(from + batch, puzzles.size()));
            long start = System.nanoTime();
            List<Grid> grids = new ArrayList<>(texts.size());
            for (String text : texts) {
                grids.add(Grid.parse(text));
            }
            List<Outcome> outcomes = solve.apply(grids);
            nanos += System.nanoTime() - start;
            for (int i = 0; i < grids.size(); i++) {
                if (!(outcomes.get(i) instanceof Outcome.Solved solved
                        && solved.unique()
                        && solved.solution().solves(grids.get(i)))) {
                    throw new IllegalStateException(grids.get(i) + " was answered with " + outcomes.get(i));
                }
            }
        }
        return thousandsPerSecond(puzzles.size(), nanos);
    }

    private static Function<List<Grid>, List<Outcome>> inTurn(Function<Grid, Outcome> solve) {
        return grids -> grids.stream().map(solve).toList();
    }

    private static double rateOfPeer(String command, List<String> puzzles) throws IOException, InterruptedException {
        Path file = Files.write(Files.createTempFile("bitsolve-puzzles", ".txt"), puzzles);
        try {
            Process process = new ProcessBuilder("sh", "-c", command + " \"$1\"", "sh", file.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.waitFor() != 0 || !output.matches("\\d{1,18}")) {
                throw new IOException("the peer must print nanoseconds and exit with 0, but printed '" + output
                        + "' and exited with " + process.exitValue());
            }
            return thousandsPerSecond(puzzles.size(), Long.parseLong(output));
        } finally {
            Files.delete(file);
        }
    }

    private static double thousandsPerSecond(int puzzles, long nanos) {
        return puzzles * 1e6 / nanos;
    }
}
