package dev.bitsolve.benchmarks.sudoku;

import dev.bitsolve.command.Refusal;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.SudokuGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The public puzzle sets. */
public final class CorpusOption {
    private static final long SEED = 1;

    @Option(
            names = "--corpus",
            paramLabel = "DIR",
            description = "The folder that holds sudoku/ (default: BITSOLVE_CORPUS).")
    private @Nullable Path folder;

    public List<String> lines(String name) throws IOException {
        if (folder == null) {
            throw new Refusal("this benchmark needs the public puzzle sets: give --corpus, or set BITSOLVE_CORPUS");
        }
        return Files.readAllLines(folder.resolve("sudoku").resolve(name));
    }

    /** In random order and each in a new disguise, so that no solver gains from the way that a set was written down. */
    public List<String> reshuffled(String name, int count) throws IOException {
        List<String> lines = new ArrayList<>(lines(name));
        Collections.shuffle(lines, new Random(SEED));
        SudokuGenerator generator = new SudokuGenerator(SEED);
        return IntStream.range(0, count)
                .mapToObj(i -> Grid.parse(lines.get(i % lines.size()).substring(0, 81)))
                .map(grid -> generator.reshuffle(grid).toString())
                .toList();
    }
}
