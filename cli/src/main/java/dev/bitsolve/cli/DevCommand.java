package dev.bitsolve.cli;

import dev.bitsolve.command.StopSignal;
import dev.bitsolve.gateway.Gateway;
import dev.bitsolve.gateway.Settings;
import dev.bitsolve.schemas.Topics;
import dev.bitsolve.worker.Worker;
import dev.bitsolve.worker.WorkerOptions;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code bitsolve dev}. */
@Command(
        name = "dev",
        description = "Runs a local Kafka broker, the topics, a worker and a gateway until stopped.",
        footer = {"  bitsolve dev", "  bitsolve dev --data ./kafka-data --guarantee exactly-once"})
final class DevCommand implements Runnable {
    private static final Duration DRAIN = Duration.ofSeconds(5);

    @Spec
    private CommandSpec spec;

    @Mixin
    private BrokerOptions broker;

    @Option(
            names = "--gateway-port",
            paramLabel = "N",
            description = "On loopback only; 0 for any free one. Default: 9080, or any free one if that is taken.")
    private @Nullable Integer gatewayPort;

    @Mixin
    private WorkerOptions options;

    @Override
    public void run() {
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();
        try (StopSignal signal = StopSignal.calls(() -> stopped.complete(true), LocalKafka.GRACE);
                LocalKafka kafka = broker.start();
                Worker worker = Worker.start(options, kafka.properties(), Topics.DEFAULT);
                Gateway gateway = startGateway(kafka)) {
            // The worker stops last, because the gateway's callers still wait for it.
            CompletableFuture<Void> unused =
                    stopped.thenRunAsync(() -> gateway.drain(DRAIN)).whenComplete((done, failure) -> worker.stop());
            if (worker.awaitReady()) {
                spec.commandLine()
                        .getOut()
                        .printf(
                                "Kafka and a worker are ready at %s: requests on %s, replies on %s. Ctrl-C stops them.%n"
                                        + "The gateway and its page are at %s%n",
                                kafka.address(), Topics.REQUESTS, Topics.REPLIES, gateway.url());
            }
            worker.awaitStop();
        }
    }

    private Gateway startGateway(LocalKafka kafka) {
        Settings settings = gatewayPort == null ? Settings.usualOrFreePort() : new Settings(gatewayPort);
        return Gateway.start(
                settings,
                kafka.properties(),
                Topics.DEFAULT,
                spec.findOption("--group").getValue());
    }
}
