package dev.bitsolve.cli;

import dev.bitsolve.command.StopSignal;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code bitsolve broker}. */
@Command(
        name = "broker",
        description = "Runs a local Kafka broker with the topics, and no worker, until stopped.",
        footer = "  bitsolve broker --port 9092 --data ./kafka-data")
final class BrokerCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private BrokerOptions broker;

    @Override
    public void run() {
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();
        try (StopSignal signal = StopSignal.calls(() -> stopped.complete(true), LocalKafka.GRACE);
                LocalKafka kafka = broker.start()) {
            spec.commandLine().getOut().println("Kafka is ready at " + kafka.address() + ". Ctrl-C stops it.");
            stopped.join();
        }
    }
}
