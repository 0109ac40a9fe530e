package dev.bitsolve.worker;

import dev.bitsolve.command.Cluster;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.worker.support.Faults;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.jspecify.annotations.Nullable;

/** The end of a worker, which comes for all its loops together: by request, or with the first failure. Thread-safe. */
final class Ending {
    private final CompletableFuture<Boolean> begun = new CompletableFuture<>();
    private final AtomicReference<@Nullable Throwable> death = new AtomicReference<>();

    void begin() {
        begun.complete(true);
    }

    void die(Throwable cause) {
        death.compareAndSet(null, cause);
        begin();
    }

    boolean hasBegun() {
        return begun.isDone();
    }

    boolean isDeath() {
        return death.get() != null;
    }

    /** Waits for it to begin. If a failure began it, throws that, in words for an operator where there are any. */
    void await(String servers) {
        begun.join();
        Throwable cause = death.get();
        if (cause instanceof Refusal refusal) {
            throw refusal;
        }
        if (cause instanceof InvalidConfigurationException) {
            throw Cluster.explain(cause, servers);
        }
        if (cause != null && Faults.isMissingCodec(cause)) {
            throw new Refusal("cannot read or write a compressed batch: " + Faults.temporaryFolderAdvice(), cause);
        }
        if (cause != null) {
            throw new IllegalStateException("a loop died", cause);
        }
    }
}
