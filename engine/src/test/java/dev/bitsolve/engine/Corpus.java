package dev.bitsolve.engine;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The public puzzle sets in the folder that {@code BITSOLVE_CORPUS} names. Without it, the test is skipped. */
public final class Corpus {
    private Corpus() {}

    public static Path path(String name) {
        String folder = System.getenv("BITSOLVE_CORPUS");
        if (folder == null) {
            System.err.println("Skipping the check against " + name + ": BITSOLVE_CORPUS is not set");
        }
        assumeTrue(folder != null, "BITSOLVE_CORPUS is not set");
        return Path.of(folder, name);
    }

    public static List<String> lines(String name) {
        try {
            return Files.readAllLines(path(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
