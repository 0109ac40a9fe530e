package dev.bitsolve.worker.loop;

import dev.bitsolve.command.Refusal;
import dev.bitsolve.worker.safety.Sandbox;
import dev.bitsolve.worker.safety.Watchdog;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * What a loop needs of its process, besides Kafka. A simulation supplies its own.
 *
 * @param solverThread runs what takes long, so that the loop can poll meanwhile
 * @param onHang closes the loop, whose own thread is lost to a request, and ends the worker with this cause
 */
public record Machinery(
        Executor solverThread,
        Sandbox sandbox,
        Watchdog watchdog,
        BulkRateLimit bulkRateLimit,
        Consumer<Refusal> onHang) {}
