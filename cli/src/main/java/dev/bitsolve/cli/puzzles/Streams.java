package dev.bitsolve.cli.puzzles;

import dev.bitsolve.files.Entry;
import dev.bitsolve.reports.ProgressLine;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Where a command reads and writes. */
public record Streams(InputStream in, OutputStream out, PrintStream err, boolean errIsTerminal) {
    public static Streams standard() {
        // System.out would hide a closed pipe or a full disk.
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                System.err,
                ProgressLine.standardErrorIsTerminal());
    }

    /** Says something of one puzzle on standard error. */
    void say(Entry entry, String words) {
        err.println("bitsolve: " + entry.place() + ": " + words);
    }

    /** Says what the reader warned of, if anything. */
    void warn(Entry entry) {
        if (entry instanceof Entry.Found found && !found.warning().isEmpty()) {
            say(found, found.warning());
        }
    }
}
