package dev.bitsolve.cli.puzzles;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/** Where a command reads and writes. */
public record Streams(InputStream in, OutputStream out, PrintStream err, boolean errIsTerminal) {
    public static Streams standard() {
        // System.out would hide a closed pipe or a full disk.
        return new Streams(System.in, new FileOutputStream(FileDescriptor.out), System.err, errorsGoToTerminal());
    }

    /** {@code System.console()} tells of input and output only, and these are redirected just when a bar is wanted. */
    private static boolean errorsGoToTerminal() {
        try {
            String device = Path.of("/dev/fd/2").toRealPath().toString();
            return (device.startsWith("/dev/pts/") || device.startsWith("/dev/tty"))
                    && !"dumb".equals(System.getenv("TERM"));
        } catch (IOException e) {
            return false;
        }
    }
}
