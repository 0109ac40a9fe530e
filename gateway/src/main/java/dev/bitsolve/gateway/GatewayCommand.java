package dev.bitsolve.gateway;

import dev.bitsolve.command.KafkaOptions;
import dev.bitsolve.command.StopSignal;
import dev.bitsolve.command.TokenFile;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code bitsolve gateway}. */
@Command(
        name = "gateway",
        description = "Takes requests over HTTP and has the workers answer them, and serves a page to play on.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  bitsolve gateway",
            "  bitsolve gateway --http-host 0.0.0.0 --token-file tokens.txt --bootstrap-servers kafka:9092",
            "  bitsolve gateway --allow-origins https://game.example.com"
        })
public class GatewayCommand implements Runnable {
    /** A call that named no timeout always ends by itself before this has passed. */
    private static final Duration DRAIN = Duration.ofSeconds(31);

    @Spec
    private CommandSpec spec;

    @Option(names = "--http-port", paramLabel = "N", description = "0 for any free one. Default: 9080.")
    private int port = Settings.USUAL_PORT;

    @Option(
            names = "--http-host",
            paramLabel = "ADDRESS",
            description = "Where to listen. Default: loopback. Any other needs --token-file or --anonymous.")
    private InetAddress host = InetAddress.getLoopbackAddress();

    @Option(names = "--token-file", paramLabel = "FILE", description = "The bearer tokens of the callers, one a line.")
    private @Nullable Path tokenFile;

    @Option(names = "--anonymous", description = "Serve anyone who can reach the port.")
    private boolean anonymous;

    @Option(
            names = "--allow-origins",
            paramLabel = "ORIGIN",
            split = ",",
            description = "The web origins whose pages may call (CORS). Default: none.")
    private List<String> origins = List.of();

    @Option(
            names = "--allow-hosts",
            paramLabel = "NAME",
            split = ",",
            description = "The only Host names to answer to, beside loopback's. Default: none on loopback with no"
                    + " tokens, otherwise any.")
    private List<String> hosts = List.of();

    @Option(
            names = "--max-waiting",
            paramLabel = "N",
            description = "Calls that may wait at once; more get 429. Default: 10000.")
    private int mostWaiting = Settings.USUAL_MOST_WAITING;

    @Option(names = "--group", paramLabel = "G", description = "The workers' group. Default: bitsolve.")
    private String group = "bitsolve";

    @Mixin
    private KafkaOptions kafka;

    /** Starts a gateway as the parsed flags say. */
    public final Gateway start() {
        return Gateway.start(settings(), kafka.properties(), kafka.topics(), group);
    }

    @Override
    public final void run() {
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();
        try (StopSignal signal = StopSignal.calls(() -> stopped.complete(true), DRAIN.plusSeconds(7));
                Gateway gateway = start()) {
            LoggerFactory.getLogger(GatewayCommand.class).info("Gateway ready at {}", gateway.url());
            stopped.join();
            gateway.drain(DRAIN);
        }
    }

    final Settings settings() {
        require(port >= 0 && port <= 65535, "--http-port must be from 0 to 65535");
        require(mostWaiting >= 1 && mostWaiting <= 1_000_000, "--max-waiting must be from 1 to 1000000");
        require(tokenFile == null || !anonymous, "--token-file and --anonymous exclude each other");
        require(
                host.isLoopbackAddress() || tokenFile != null || anonymous,
                "listening on " + host.getHostAddress() + " needs --token-file, or --anonymous to serve anyone");
        Set<String> names = lowerCase(hosts);
        require(
                names.stream().allMatch(name -> name.matches("[\\w.-]+|\\[[\\da-f:.]+]")),
                "--allow-hosts takes names such as puzzles.example.com, with no scheme or port");
        Set<String> sites = lowerCase(origins);
        require(
                sites.stream().allMatch(origin -> origin.matches("[a-z][\\w+.-]*://[^/*\\s]+")),
                "--allow-origins takes origins such as https://game.example.com, with no path or *");
        boolean checkHost = !names.isEmpty() || (tokenFile == null && host.isLoopbackAddress());

        Settings settings = new Settings(port);
        settings.host = host;
        settings.mostWaiting = mostWaiting;
        settings.access =
                new Access(tokenFile == null ? List.of() : TokenFile.read(tokenFile), checkHost ? names : null, sites);
        return settings;
    }

    private static Set<String> lowerCase(List<String> names) {
        return names.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT).replaceFirst("/$", ""))
                .collect(Collectors.toSet());
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), message);
        }
    }
}
