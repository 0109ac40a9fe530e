package dev.bitsolve.benchmarks;

import dev.bitsolve.benchmarks.gateway.GatewayBenchmark;
import dev.bitsolve.benchmarks.kafka.DrainBenchmark;
import dev.bitsolve.benchmarks.kafka.IdleBenchmark;
import dev.bitsolve.benchmarks.kafka.JobBenchmark;
import dev.bitsolve.benchmarks.kafka.JoinBenchmark;
import dev.bitsolve.benchmarks.kafka.LatencyBenchmark;
import dev.bitsolve.benchmarks.kafka.SharingBenchmark;
import dev.bitsolve.benchmarks.kafka.SudokuDrainBenchmark;
import dev.bitsolve.benchmarks.sudoku.RateCommandBenchmark;
import dev.bitsolve.benchmarks.sudoku.SolveCommandBenchmark;
import dev.bitsolve.benchmarks.sudoku.SudokuBenchmark;
import dev.bitsolve.benchmarks.sudoku.VariantsBenchmark;
import dev.bitsolve.benchmarks.work.WorkUnitBenchmark;
import dev.bitsolve.command.Program;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The benchmarks' command line. */
@Command(
        name = "benchmarks/run",
        description = "Runs one benchmark.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {
            DrainBenchmark.class,
            LatencyBenchmark.class,
            IdleBenchmark.class,
            JoinBenchmark.class,
            SharingBenchmark.class,
            RateCommandBenchmark.class,
            SudokuBenchmark.class,
            SolveCommandBenchmark.class,
            SudokuDrainBenchmark.class,
            VariantsBenchmark.class,
            JobBenchmark.class,
            GatewayBenchmark.class,
            WorkUnitBenchmark.class,
            CommandLine.HelpCommand.class,
        })
public final class Bench {
    private Bench() {}

    public static void main(String[] args) {
        Program.main(new Bench(), args);
    }
}
