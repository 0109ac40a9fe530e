package dev.bitsolve.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.kafka.common.utils.Utils;

/** Temporary files and the processes that write them. The files are deleted when the JVM ends. */
public final class Scratch {
    private static final Path FOLDER = newFolder();

    /** A process that has ended well, with the time from its start and the file of its standard output. */
    public record Finished(double seconds, Path output) {}

    private Scratch() {}

    public static Path file(String name) {
        return FOLDER.resolve(name);
    }

    /** Gives the file's name, for a command line. */
    public static String write(String name, List<String> lines) throws IOException {
        return Files.write(file(name), lines).toString();
    }

    /** The next run replaces this one's output. */
    public static Finished run(List<String> command) throws IOException, InterruptedException {
        // Off the clock, because freeing a large file takes time.
        Files.deleteIfExists(file("out"));
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(file("out").toFile())
                .redirectError(file("err").toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed: " + Files.readString(file("err")));
        }
        return new Finished((System.nanoTime() - start) / 1e9, file("out"));
    }

    private static Path newFolder() {
        try {
            Path folder = Files.createTempDirectory("bitsolve-benchmark");
            Runtime.getRuntime()
                    .addShutdownHook(
                            new Thread(() -> Utils.closeQuietly(() -> Utils.delete(folder.toFile()), "scratch")));
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
