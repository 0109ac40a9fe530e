package dev.bitsolve.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of the local broker. */
final class BrokerOptions {
    @Option(names = "--port", paramLabel = "N", description = "On loopback only; 0 for any free one. Default: 9092.")
    private int port = 9092;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Keep topics and offsets here between runs. Default: a folder that is removed at the end.")
    private @Nullable Path data;

    LocalKafka start() {
        return LocalKafka.start(port, data);
    }
}
