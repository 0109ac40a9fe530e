package dev.bitsolve.worker;

import dev.bitsolve.command.Refusal;
import dev.bitsolve.worker.loop.Loop;
import dev.bitsolve.worker.support.Daemons;
import dev.bitsolve.worker.support.Faults;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Runs one loop until the worker stops, and then closes it. */
final class LoopThread {
    private final String name;
    private final Ending ending;
    private final ExecutorService solver;
    private final Loop loop;
    private volatile Thread thread;

    /** {@code newLoop} takes the solver thread, and what to call when a request has hung the loop's own. */
    LoopThread(String name, Ending ending, BiFunction<Executor, Consumer<Refusal>, Loop> newLoop) {
        this.name = name;
        this.ending = ending;
        solver = Executors.newSingleThreadExecutor(Daemons.named(name + "-solver"));
        thread = Daemons.named(name).newThread(this::run);
        loop = newLoop.apply(solver, this::replaceHungThread);
    }

    /** Does nothing the second time. */
    void start() {
        if (thread.getState() == Thread.State.NEW) {
            thread.start();
        }
    }

    private void run() {
        try {
            while (!ending.hasBegun()) {
                loop.doWork();
            }
        } catch (RuntimeException | Error e) {
            ending.die(e);
        }
        close(!ending.isDeath());
    }

    /**
     * The hung thread is in the engine and never comes back to the loop, so another may close it. Leaving the group
     * spares the next owner a session timeout.
     */
    private void replaceHungThread(Refusal cause) {
        Thread closer = Daemons.named(name + "-closer").newThread(() -> close(false));
        closer.start();
        thread = closer;
        ending.die(cause);
    }

    private void close(boolean inGoodOrder) {
        try (loop) {
            if (inGoodOrder) {
                loop.handOver();
            }
        } catch (RuntimeException e) {
            Faults.warn("The loop did not close cleanly", e);
        } finally {
            solver.shutdown();
        }
    }

    /** Whether it has ended by that moment of {@link System#nanoTime}. */
    boolean awaitEnd(long deadline) {
        try {
            TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return !thread.isAlive();
    }
}
