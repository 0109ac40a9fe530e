package dev.bitsolve.benchmarks.sudoku;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.benchmarks.Scratch;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A solver from outside the build, such as tdoku. */
public final class PeerOption {
    private static final String NAME = "peer";

    @Option(
            names = "--peer",
            paramLabel = "COMMAND",
            description = "A shell command to compare with. It is given the name of a file of puzzles, one a line with"
                    + " '.' for a blank. It proves each unique and prints the nanoseconds that its solving loop took.")
    private @Nullable String command;

    /** Of the peer's last round: one figure for all the puzzles, or one for each. */
    private long[] nanos = {};

    /** Runs the race with the peer in it, if there is one, and prints the ratio of each of {@code ours} to it. */
    public void run(Rounds race, List<String> puzzles, int warmUps, int rounds, String... ours) throws Exception {
        if (command != null) {
            List<String> shell = List.of("sh", "-c", command + " \"$1\"", "sh", Scratch.write("peer.txt", puzzles));
            race.add(NAME, () -> {
                String printed = Files.readString(Scratch.run(shell).output()).strip();
                nanos = Stream.of(printed.split(" ", -1))
                        .mapToLong(Long::parseLong)
                        .toArray();
                return puzzles.size() * 1e6 / Arrays.stream(nanos).sum();
            });
        }
        race.run(warmUps, rounds);
        Stream.of(ours).forEach(name -> race.ratio(name, NAME));
    }

    /** Holds our times against the peer's, puzzle by puzzle, if it printed one for each. */
    void compareEach(double[] ourNanos) {
        if (nanos.length == ourNanos.length) {
            double[] ratios = IntStream.range(0, nanos.length)
                    .mapToDouble(i -> nanos[i] / ourNanos[i])
                    .sorted()
                    .toArray();
            long faster = Arrays.stream(ratios).filter(ratio -> ratio > 1).count();
            System.out.printf(
                    "  in the last round, faster on %d of %d; by puzzle %.1f times at the median, from %.1f to %.0f%n",
                    faster, ratios.length, ratios[ratios.length / 2], ratios[0], ratios[ratios.length - 1]);
        }
    }
}
