package dev.bitsolve.benchmarks.sudoku;

import com.sun.management.ThreadMXBean;
import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** 9x9 speed on one thread, from a puzzle's text to its solution and the proof that it is the only one. */
@Command(name = "sudoku", description = "9x9 puzzles a second on one thread: scalar, batch and an optional peer.")
public final class SudokuBenchmark implements Callable<Integer> {
    /** The counts give every set a round of about the same length. */
    private record PuzzleSet(String file, int count) {}

    private static final List<PuzzleSet> SETS = List.of(
            new PuzzleSet("kaggle.csv", 150_000),
            new PuzzleSet("17-clue.txt", 60_000),
            new PuzzleSet("top1465.txt", 14_650),
            new PuzzleSet("hardest-11plus.txt", 4_000));
    private static final long BUDGET = 10_000_000;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int WARM_UP_ROUNDS = 2;
    private static final Duration VECTOR_WARM_UP = Duration.ofSeconds(4);

    @Mixin
    private CorpusOption corpus;

    @Mixin
    private PeerOption peer;

    @Option(names = "--rounds", description = "Counted rounds for each set (default: ${DEFAULT-VALUE}).")
    private int rounds = 9;

    @Option(names = "--batch", description = "Puzzles handed over at a time (default: ${DEFAULT-VALUE}).")
    private int batch = 1_000;

    private final SudokuSolver solver = new SudokuSolver();

    @Override
    public Integer call() throws Exception {
        System.out.println("Java " + Runtime.version() + "; batch path: " + SudokuSolver.path());
        List<String> warmUp = corpus.reshuffled("top1465.txt", 14_650);
        for (long start = System.nanoTime(); System.nanoTime() - start < VECTOR_WARM_UP.toNanos(); ) {
            rate(warmUp, grids -> solver.solveAll(grids, BUDGET));
        }
        // Much more than the outcomes themselves means that the JIT boxes the vectors.
        List<Grid> sample = warmUp.stream().map(Grid::parse).toList();
        long before = THREADS.getCurrentThreadAllocatedBytes();
        int solved = solver.solveAll(sample, BUDGET).size();
        System.out.println("Bytes allocated a puzzle: " + (THREADS.getCurrentThreadAllocatedBytes() - before) / solved);
        for (PuzzleSet set : SETS) {
            compare(set);
        }
        return 0;
    }

    private void compare(PuzzleSet set) throws Exception {
        List<String> puzzles = corpus.reshuffled(set.file(), set.count());

        Rounds comparison = new Rounds(set.file(), "thousand puzzles/s")
                .add("batch", () -> rate(puzzles, grids -> solver.solveAll(grids, BUDGET)))
                .add(
                        "scalar",
                        () -> rate(
                                puzzles,
                                grids -> grids.stream()
                                        .map(grid -> solver.solve(grid, BUDGET))
                                        .toList()));
        peer.run(comparison, puzzles, WARM_UP_ROUNDS, rounds, "batch", "scalar");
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
        return puzzles.size() * 1e6 / nanos;
    }
}
