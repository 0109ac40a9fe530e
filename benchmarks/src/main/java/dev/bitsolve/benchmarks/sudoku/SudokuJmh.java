package dev.bitsolve.benchmarks.sudoku;

import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuGenerator;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Time for each generated 9x9 puzzle. With {@code -prof gc}, anything more than the outcome is a boxed vector. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(SudokuJmh.BATCH)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class SudokuJmh {
    static final int BATCH = 1_000;
    private static final long BUDGET = 1_000;

    @Param({"easy", "hard"})
    public String kind = "";

    private final SudokuSolver solver = new SudokuSolver();
    private List<Grid> puzzles = List.of();

    @Setup
    public void generate() {
        SudokuGenerator generator = new SudokuGenerator(1);
        puzzles = Stream.generate(kind.equals("easy") ? generator::easy : generator::hard)
                .limit(BATCH)
                .toList();
    }

    @Benchmark
    public void scalar(Blackhole sink) {
        for (Grid puzzle : puzzles) {
            sink.consume(solver.solve(puzzle, BUDGET));
        }
    }

    @Benchmark
    public List<Outcome> batch() {
        return solver.solveAll(puzzles, BUDGET);
    }
}
