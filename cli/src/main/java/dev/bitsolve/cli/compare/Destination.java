package dev.bitsolve.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.command.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;

/** Where one form of the summary goes: a file, or standard output for {@code -}. */
record Destination(Format format, String flag, Path file) {
    static final String STANDARD_OUTPUT = "-";

    boolean isStandardOutput() {
        return file.toString().equals(STANDARD_OUTPUT);
    }

    /**
     * Fails before the work rather than after it. A file is replaced only if it holds an earlier summary, because
     * {@code compare --csv puzzles.csv} is an easy slip to make.
     */
    void check() {
        if (isStandardOutput()) {
            return;
        }
        if (Files.isDirectory(file)
                || !Files.isWritable(
                        Files.exists(file) ? file : file.toAbsolutePath().resolveSibling("."))) {
            throw new Refusal(flag + " cannot write to " + file);
        }
        if (Files.isRegularFile(file) && !isEmptyOrASummary()) {
            throw new Refusal(flag + " would replace " + file
                    + ", which is not an earlier summary. If it holds the puzzles," + " name it before " + flag);
        }
    }

    void write(Collection<Standings> all, PrintWriter out) {
        if (isStandardOutput()) {
            out.print(format.render(all));
            out.flush();
            return;
        }
        try {
            Files.writeString(file, format.render(all));
        } catch (IOException e) {
            throw new Refusal("cannot write " + file + ": " + e.getMessage(), e);
        }
    }

    private boolean isEmptyOrASummary() {
        try (InputStream in = Files.newInputStream(file)) {
            return format.opening.startsWith(new String(in.readNBytes(format.opening.length()), UTF_8));
        } catch (IOException e) {
            throw new Refusal("cannot read " + file + ": " + e.getMessage(), e);
        }
    }
}
