package dev.bitsolve.cli;

import dev.bitsolve.command.LogOptions;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of the local broker, with those of logging. */
final class BrokerOptions {
    @Option(names = "--port", paramLabel = "N", description = "On loopback only; 0 for any free one. Default: 9092.")
    private int port = 9092;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Keep topics and offsets here between runs. Default: a folder that is removed at the end.")
    private @Nullable Path data;

    @Mixin
    @SuppressWarnings("unused") // Its flags act as they are parsed.
    private LogOptions logging;

    LocalKafka start() {
        return LocalKafka.start(port, data);
    }
}
