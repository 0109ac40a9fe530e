package dev.bitsolve.command;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Option;

/** The logging flags. They take effect as they are parsed. */
public final class LogOptions {
    enum Format {
        TEXT,
        JSON
    }

    enum Verbosity {
        ERROR,
        WARN,
        INFO,
        DEBUG
    }

    @Option(names = "--log-format", paramLabel = "text|json", description = "One line per event. Default: text.")
    void format(@Nullable Format format) {
        if (format != null) {
            Logging.setFormat(context(), format == Format.JSON);
        }
    }

    @Option(
            names = "--log-level",
            paramLabel = "LEVEL",
            description = "error, warn, info (default), or debug, which adds the Kafka clients' own logs.")
    void level(@Nullable Verbosity level) {
        if (level != null) {
            Logging.setLevel(context(), Level.toLevel(level.name()));
        }
    }

    private static LoggerContext context() {
        return (LoggerContext) LoggerFactory.getILoggerFactory();
    }
}
