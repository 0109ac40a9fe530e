package dev.bitsolve.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A small child JVM on the tests' class path, which ends with this one at the latest. Its log is kept in target/. */
public final class Jvm implements AutoCloseable {
    private static final Path LOGS = Path.of("target", "process-logs");

    private final String name;
    private final Path log;
    private final Process process;
    /** For a frozen child, which cannot notice that its parent has gone. */
    private final Thread reaper;

    Jvm(String name, int heapMegabytes, Class<?> main, List<String> arguments) {
        this.name = name;
        this.log = LOGS.resolve(name + ".log");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heapMegabytes + "m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:-UsePerfData",
                Tether.class.getName(),
                main.getName()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().keySet().removeIf(variable -> variable.startsWith("BITSOLVE_"));
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        try {
            Files.createDirectories(LOGS);
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        reaper = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(reaper);
    }

    String name() {
        return name;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** SIGTERM. Through the handle, because {@link Process#destroy} would also cut the tether. */
    void terminate() {
        process.toHandle().destroy();
    }

    void freeze() {
        signal("STOP");
    }

    void thaw() {
        signal("CONT");
    }

    private void signal(String signal) {
        try {
            Process kill = new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid()).start();
            assertThat(kill.onExit().join().exitValue())
                    .as("SIG%s to %s", signal, name)
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int awaitExit() {
        Patience.until(name + " exits", () -> !process.isAlive());
        return process.exitValue();
    }

    String log() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly();
        awaitExit();
        Runtime.getRuntime().removeShutdownHook(reaper);
    }

    /** Runs another class's {@code main} until standard input ends, as it does however the parent dies. */
    public static final class Tether {
        private Tether() {}

        public static void main(String[] args) throws ReflectiveOperationException {
            Thread watch = new Thread(() -> {
                try {
                    System.in.transferTo(OutputStream.nullOutputStream());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                } finally {
                    Runtime.getRuntime().halt(1);
                }
            });
            watch.setDaemon(true);
            watch.start();
            Object rest = Arrays.copyOfRange(args, 1, args.length);
            Class.forName(args[0]).getMethod("main", String[].class).invoke(null, rest);
        }
    }
}
