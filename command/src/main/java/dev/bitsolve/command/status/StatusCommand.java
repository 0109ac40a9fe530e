package dev.bitsolve.command.status;

import dev.bitsolve.command.Cluster;
import dev.bitsolve.command.KafkaOptions;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.command.StopSignal;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code bitsolve status}. */
@Command(
        name = "status",
        description =
                "Says what the fleet is doing: each lane's workers, backlog and oldest wait, and the dead letters.",
        mixinStandardHelpOptions = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  bitsolve status --watch",
            "  bitsolve status --json --bootstrap-servers kafka:9092",
            "  bitsolve status --http-port 8081       the backlog exporter for Prometheus"
        })
public final class StatusCommand implements Runnable {
    private static final Duration PERIOD = Duration.ofSeconds(2);
    private static final Duration STOP_GRACE = Duration.ofSeconds(10);
    private static final String CLEAR_SCREEN = "\033[H\033[J";

    @Spec
    private CommandSpec spec;

    @Option(names = "--json", description = "Print one line of JSON in place of the table.")
    private boolean json;

    @Option(names = "--watch", description = "Print it again every two seconds, until stopped.")
    private boolean watch;

    @Option(names = "--group", paramLabel = "G", description = "The workers' group. Default: bitsolve.")
    private String group = "bitsolve";

    @Option(
            names = "--http-port",
            paramLabel = "N",
            description = "Serve each lane's offsets at /metrics, until stopped.")
    private @Nullable Integer httpPort;

    @Option(names = "--http-host", paramLabel = "ADDRESS", description = "Where to listen. Default: every interface.")
    private @Nullable InetAddress httpHost;

    @Mixin
    private KafkaOptions kafka;

    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();

    @Override
    public void run() {
        // The port may be in the environment for a worker's sake, and then it gives way to these flags.
        if ((json || watch) && spec.commandLine().getParseResult().hasMatchedOption("--http-port")) {
            throw new ParameterException(spec.commandLine(), "--http-port goes with neither --json nor --watch");
        }
        try (Fleet fleet = new Fleet(kafka.properties(), kafka.topics(), group)) {
            if (httpPort != null && !json && !watch) {
                export(fleet, httpPort);
                return;
            }
            Cluster.require(kafka.properties(), List.of(kafka.topics().requests()));
            if (watch) {
                watch(fleet);
            } else {
                out().append(text(fleet.status())).flush();
            }
        }
    }

    private void export(Fleet fleet, int port) {
        if (port < 0 || port > 65535) {
            throw new ParameterException(spec.commandLine(), "--http-port must be from 0 to 65535");
        }
        try (StopSignal signal = StopSignal.calls(() -> stopped.complete(true), STOP_GRACE);
                BacklogExporter exporter = new BacklogExporter(new InetSocketAddress(httpHost, port), fleet)) {
            stopped.join();
        }
    }

    /** Outlasts an outage of Kafka, and ends when nobody reads the output. */
    private void watch(Fleet fleet) {
        String between = json ? "" : Ansi.AUTO.enabled() ? CLEAR_SCREEN : "\n";
        try (StopSignal signal = StopSignal.calls(() -> stopped.complete(true), STOP_GRACE)) {
            do {
                try {
                    String text = text(fleet.status());
                    out().print(between + text);
                } catch (Refusal e) {
                    spec.commandLine().getErr().println("bitsolve: " + e.getMessage());
                }
            } while (!out().checkError() && !System.out.checkError() && !stopsWithin(PERIOD));
        }
    }

    private boolean stopsWithin(Duration wait) {
        return stopped.copy()
                .completeOnTimeout(false, wait.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private String text(FleetStatus status) {
        return json ? status.toJson() + "\n" : status.toTable();
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
