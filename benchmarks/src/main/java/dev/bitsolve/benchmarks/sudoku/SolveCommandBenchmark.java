package dev.bitsolve.benchmarks.sudoku;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.benchmarks.Scratch;
import dev.bitsolve.benchmarks.kafka.ChildJvm;
import dev.bitsolve.command.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** From a file of puzzles to a file of replies, with the JVM's start and warm-up. Needs Linux's taskset. */
@Command(name = "sudoku-solve", description = "The whole process 'solve --json --threads 1', beside an optional peer.")
public final class SolveCommandBenchmark implements Callable<Integer> {
    private static final List<String> ONE_CORE = List.of("taskset", "--cpu-list", "0");

    @Mixin
    private CorpusOption corpus;

    @Mixin
    private PeerOption peer;

    @Option(names = "--rounds")
    private int rounds = 3;

    @Option(names = "--scale", description = "Multiplies the number of puzzles in each file.")
    private double scale = 1;

    @Option(names = "--no-one-core", description = "Leave out the runs that are pinned to one core.")
    private boolean unpinnedOnly;

    @Override
    public Integer call() throws Exception {
        compare("17-clue.txt", 2_000_000);
        compare("top1465.txt", 600_000);
        compare("hardest-11plus.txt", 100_000);
        return Program.DONE;
    }

    private void compare(String set, int usualCount) throws Exception {
        int count = (int) (usualCount * scale);
        List<String> puzzles = corpus.reshuffled(set, count);
        List<String> solve =
                ChildJvm.command("256m", List.of("solve", "--json", "--threads=1", Scratch.write(set, puzzles)));
        Rounds race = new Rounds(count + " of " + set, "thousand puzzles/s").add("solve", () -> rate(solve, count));
        if (!unpinnedOnly) {
            List<String> pinned =
                    Stream.concat(ONE_CORE.stream(), solve.stream()).toList();
            race.add("solve on one core", () -> rate(pinned, count));
        }
        peer.run(race, puzzles, 0, rounds, "solve", "solve on one core");
    }

    private static double rate(List<String> command, int count) throws IOException, InterruptedException {
        Scratch.Finished run = Scratch.run(command);
        try (Stream<String> lines = Files.lines(run.output())) {
            if (lines.filter(line -> line.contains("\"unique\":true")).count() != count) {
                throw new IllegalStateException("solve did not prove every puzzle unique");
            }
        }
        return count / 1e3 / run.seconds();
    }
}
