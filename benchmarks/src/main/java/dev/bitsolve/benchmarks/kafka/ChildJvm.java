package dev.bitsolve.benchmarks.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A {@code bitsolve} command in a process of its own, started as a user starts it. */
public final class ChildJvm implements AutoCloseable {
    public static final Path LAUNCHER =
            Path.of(System.getProperty("bitsolve.root"), "cli/target/dist/bitsolve/bin/bitsolve");

    private final Process process;
    private final Thread reaper;

    private ChildJvm(Process process) {
        this.process = process;
        this.reaper = new Thread(this::end);
        Runtime.getRuntime().addShutdownHook(reaper);
    }

    /** The command line that runs this checkout's launcher with these arguments, on this JDK. */
    public static List<String> command(String heap, List<String> arguments) {
        return command(LAUNCHER, "-Xmx" + heap, arguments);
    }

    public static List<String> command(Path launcher, String javaOptions, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                "env",
                "JAVA_HOME=" + System.getProperty("java.home"),
                "JAVA_OPTS=" + javaOptions,
                launcher.toString()));
        command.addAll(arguments);
        return command;
    }

    /** Returns once the command has printed a line with "ready". */
    public static ChildJvm start(List<String> command) throws IOException {
        ChildJvm child = new ChildJvm(
                new ProcessBuilder(command).redirectErrorStream(true).start());
        BufferedReader output = child.process.inputReader(UTF_8);
        List<String> before = new ArrayList<>();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.contains("ready")) {
                Thread drain = new Thread(() -> output.lines()
                        .filter(later -> !later.contains(" INFO "))
                        .forEach(System.err::println));
                drain.setDaemon(true);
                drain.start();
                return child;
            }
            before.add(line);
        }
        throw new IOException("the process ended before it was ready: " + before);
    }

    private void end() {
        // Through the handle, which unlike Process.destroy leaves the output open for its last lines.
        process.toHandle().destroy();
        process.onExit()
                .completeOnTimeout(process, 40, TimeUnit.SECONDS)
                .join()
                .toHandle()
                .destroyForcibly();
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(reaper);
        end();
    }
}
