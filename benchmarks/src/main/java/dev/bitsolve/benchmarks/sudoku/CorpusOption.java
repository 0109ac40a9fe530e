package dev.bitsolve.benchmarks.sudoku;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where the public puzzle sets are. */
final class CorpusOption {
    @Option(
            names = "--corpus",
            paramLabel = "DIR",
            required = true,
            description = "The folder that holds sudoku/ (default: BITSOLVE_CORPUS).")
    private Path folder = Path.of("");

    Path resolve(String name) {
        return folder.resolve("sudoku").resolve(name);
    }
}
