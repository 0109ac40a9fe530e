package dev.bitsolve.cli;

import dev.bitsolve.command.LogOptions;
import dev.bitsolve.command.StopSignal;
import dev.bitsolve.schemas.Topics;
import dev.bitsolve.worker.Worker;
import dev.bitsolve.worker.WorkerOptions;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code bitsolve dev}. */
@Command(
        name = "dev",
        description = "Runs a local Kafka broker, the topics and a worker until stopped.",
        footer = {"  bitsolve dev", "  bitsolve dev --data ./kafka-data --guarantee exactly-once"})
final class DevCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private BrokerOptions broker;

    @Mixin
    private WorkerOptions options;

    @Mixin
    @SuppressWarnings("unused") // Its flags act as they are parsed.
    private LogOptions logging;

    @Override
    public void run() {
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();
        try (StopSignal signal = StopSignal.calls(() -> stopped.complete(true), LocalKafka.GRACE);
                LocalKafka kafka = broker.start();
                Worker worker = Worker.start(options, kafka.properties(), Topics.DEFAULT)) {
            CompletableFuture<Void> unused = stopped.thenRun(worker::stop);
            if (worker.awaitReady()) {
                spec.commandLine()
                        .getOut()
                        .printf(
                                "Kafka and a worker are ready at %s: requests on %s, replies on %s. Ctrl-C stops them.%n",
                                kafka.address(), Topics.REQUESTS, Topics.REPLIES);
            }
            worker.awaitStop();
        }
    }
}
