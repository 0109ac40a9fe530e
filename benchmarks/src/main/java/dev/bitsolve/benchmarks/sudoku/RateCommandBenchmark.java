package dev.bitsolve.benchmarks.sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.benchmarks.Scratch;
import dev.bitsolve.benchmarks.kafka.ChildJvm;
import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Stops if any run gives a puzzle another rating than the first run did. */
@Command(
        name = "rate",
        description = "The whole process 'rate --json --threads 1' on rated.txt, beside another build's.")
public final class RateCommandBenchmark implements Callable<Integer> {
    @Mixin
    private CorpusOption corpus;

    @Option(names = "--against", paramLabel = "LAUNCHER", description = "The bin/bitsolve of another build.")
    private @Nullable Path against;

    @Option(names = "--rounds")
    private int rounds = 3;

    @Option(names = "--every", paramLabel = "N", description = "Takes every Nth puzzle.")
    private int every = 1;

    private final Set<List<Object>> ratingsOfEachRun = new HashSet<>();

    @Override
    public Integer call() throws Exception {
        List<String> lines = corpus.lines("rated.txt");
        List<String> puzzles = IntStream.iterate(0, i -> i < lines.size(), i -> i + every)
                .mapToObj(i -> lines.get(i).split(" ", -1)[1])
                .toList();
        String file = Scratch.write("rated.txt", puzzles);
        Rounds race = new Rounds(puzzles.size() + " of rated.txt", "puzzles/s")
                .add("rate", () -> speed(ChildJvm.LAUNCHER, file));
        Path other = against;
        if (other != null) {
            race.add("other", () -> speed(other, file));
        }
        race.run(0, rounds).ratio("rate", "other");
        return Program.DONE;
    }

    private double speed(Path launcher, String puzzles) throws IOException, InterruptedException {
        Scratch.Finished run = Scratch.run(List.of(launcher.toString(), "rate", "--json", "--threads=1", puzzles));
        List<Object> ratings = Files.readAllLines(run.output()).stream()
                .map(reply -> requireNonNull(Reply.parse(reply.getBytes(UTF_8)).get("rating")))
                .toList();
        if (ratingsOfEachRun.add(ratings) && ratingsOfEachRun.size() > 1) {
            throw new IllegalStateException(launcher + " gives other ratings");
        }
        return ratings.size() / run.seconds();
    }
}
