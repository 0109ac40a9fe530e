package dev.bitsolve.command;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.LoggerFactory;

/** Lets a command finish by itself after SIGTERM or Ctrl-C, and bounds how long it may take. */
public final class StopSignal implements AutoCloseable {
    private static final CompletableFuture<Integer> EXIT_STATUS = new CompletableFuture<>();

    private final Thread hook;

    private StopSignal(Thread hook) {
        this.hook = hook;
    }

    /**
     * Until closed, a signal calls {@code stop}, which must not block. The process then ends with the command's own
     * status, or with status 1 once {@code grace} has passed.
     */
    public static StopSignal calls(Runnable stop, Duration grace) {
        Thread hook = new Thread(
                () -> {
                    stop.run();
                    Runtime.getRuntime().halt(awaitStatus(grace));
                },
                "stop-signal");
        Runtime.getRuntime().addShutdownHook(hook);
        return new StopSignal(hook);
    }

    static void exit(int status) {
        System.out.flush();
        EXIT_STATUS.complete(status);
        System.exit(status);
    }

    private static int awaitStatus(Duration grace) {
        try {
            return EXIT_STATUS.get(grace.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | InterruptedException | ExecutionException e) {
            LoggerFactory.getLogger(StopSignal.class).error("Still busy {} s after the signal", grace.toSeconds());
            return Program.FAILED;
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException signalled) {
            // The hook is running, and waits for the exit status.
        }
    }
}
