package dev.bitsolve.command;

import dev.bitsolve.schemas.Topics;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every command that talks to Kafka, with those of logging. */
public final class KafkaOptions {
    private static final String BOOTSTRAP_SERVERS = "bootstrap.servers";

    @Option(
            names = "--bootstrap-servers",
            paramLabel = "HOST:PORT",
            description = "The cluster. Default: localhost:9092.")
    private @Nullable String bootstrapServers;

    @Option(names = "--kafka-config", paramLabel = "FILE", description = "A properties file for the Kafka clients.")
    private @Nullable Path configFile;

    @Option(
            names = {"-X", "--kafka-property"},
            paramLabel = "KEY=VALUE",
            split = "\\R",
            hideParamSyntax = true,
            description = "Any Kafka client property; overrides the file. Repeatable.")
    private Map<String, String> overrides = new LinkedHashMap<>();

    @Option(names = "--request-topic", paramLabel = "TOPIC", description = "Default: " + Topics.REQUESTS + ".")
    private String requests = Topics.REQUESTS;

    @Option(names = "--slow-topic", paramLabel = "TOPIC", description = "Default: the request topic with .slow added.")
    private @Nullable String slowRequests;

    @Option(names = "--bulk-topic", paramLabel = "TOPIC", description = "Default: the request topic with .bulk added.")
    private @Nullable String bulkRequests;

    @Option(
            names = "--retry-topic",
            paramLabel = "TOPIC",
            description = "Default: the request topic with .retry added.")
    private @Nullable String retries;

    @Option(names = "--reply-topic", paramLabel = "TOPIC", description = "Default: " + Topics.REPLIES + ".")
    private String replies = Topics.REPLIES;

    @Option(names = "--dead-letter-topic", paramLabel = "TOPIC", description = "Default: " + Topics.DEAD_LETTERS + ".")
    private String deadLetters = Topics.DEAD_LETTERS;

    @Mixin
    @SuppressWarnings("unused") // Its flags act as they are parsed.
    private LogOptions logging;

    /** The user's client properties, always with {@code bootstrap.servers}. They may hold secrets: never log them. */
    public Map<String, String> properties() {
        Map<String, String> properties = new HashMap<>();
        properties.put(BOOTSTRAP_SERVERS, "localhost:9092");
        if (configFile != null) {
            Properties file = load(configFile);
            file.stringPropertyNames().forEach(name -> properties.put(name, file.getProperty(name)));
        }
        properties.putAll(overrides);
        if (bootstrapServers != null) {
            properties.put(BOOTSTRAP_SERVERS, bootstrapServers);
        }
        return properties;
    }

    public Topics topics() {

        try {
            return new Topics(
                    requests,
                    Objects.requireNonNullElse(slowRequests, requests + Topics.SLOW_SUFFIX),
                    Objects.requireNonNullElse(bulkRequests, requests + Topics.BULK_SUFFIX),
                    Objects.requireNonNullElse(retries, requests + Topics.RETRY_SUFFIX),
                    replies,
                    deadLetters);
        } catch (IllegalArgumentException e) {
            throw new Refusal(Refusal.rootMessage(e), e);
        }
    }

    private static Properties load(Path file) {
        Properties properties = new Properties();
        try (Reader reader = Files.newBufferedReader(file)) {
            properties.load(reader);
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal("cannot read " + file + " as a UTF-8 properties file: " + e, e);
        }
        // Kafka ignores a property that it does not know, and this one could be security.protocol.
        if (properties.stringPropertyNames().stream().anyMatch(name -> name.matches("\uFEFF[^#!].*"))) {
            throw new Refusal(file + " starts with a byte-order mark; save it as UTF-8 without one");
        }
        return properties;
    }
}
