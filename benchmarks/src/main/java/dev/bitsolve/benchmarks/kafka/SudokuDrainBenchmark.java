package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.benchmarks.sudoku.CorpusOption;
import dev.bitsolve.benchmarks.sudoku.PeerOption;
import dev.bitsolve.command.Program;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Whether a loop, with Kafka and JSON to pay for, keeps up with a solver that has neither. */
@Command(name = "sudoku-drain", description = "One loop drains a topic of top1465 puzzles, beside an optional peer.")
public final class SudokuDrainBenchmark implements Callable<Integer> {
    @Mixin
    private CorpusOption corpus;

    @Mixin
    private PeerOption peer;

    @Option(names = "--count")
    private int count = 400_000;

    @Option(names = "--batch", paramLabel = "N", description = "Also drain the same puzzles, this many a record.")
    private @Nullable Integer batchSize;

    @Option(names = "--warm-ups")
    private int warmUps = 2;

    @Option(names = "--rounds")
    private int rounds = 5;

    @Override
    public Integer call() throws Exception {
        List<String> puzzles = corpus.reshuffled("top1465.txt", count);
        try (Testbed testbed = new Testbed()) {
            Backlog backlog = new Backlog(testbed, count, RequestSource.sudokus(puzzles));
            Rounds race = new Rounds("top1465 through Kafka", "thousand puzzles/s")
                    .add("worker", () -> backlog.drain(Contender.worker()));
            if (batchSize != null) {
                Backlog batches = new Backlog(
                        testbed, count, RequestSource.sudokus(puzzles).inBatchesOf(batchSize));
                // A batch of hard puzzles is past the quick budget, so from the request topic it passes two loops.
                race.add("batches", () -> batches.drain(Contender.worker()))
                        .add("batches, bulk lane", () -> batches.drain(Contender.bulkLane()));
            }
            peer.run(race, puzzles, warmUps, rounds, "worker", "batches", "batches, bulk lane");
        }
        return Program.DONE;
    }
}
