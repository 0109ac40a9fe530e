package dev.bitsolve.it;

import dev.bitsolve.broker.BrokerSettings;
import dev.bitsolve.broker.LocalBroker;
import java.nio.file.Path;
import java.util.UUID;
import org.testcontainers.kafka.KafkaContainer;

/** The one broker that the suite shares: in this process, or with {@code -Pcontainers} in a container. */
final class SharedBroker {
    static final String ADDRESS = start();

    private SharedBroker() {}

    private static String start() {
        String image = System.getProperty("bitsolve.kafka.image");
        if (image != null) {
            KafkaContainer container = new KafkaContainer(image).withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false");
            container.start();
            return container.getBootstrapServers();
        }
        int port = BrokerSettings.freePort();
        // Left running for the JVM's end to stop, under target/ for the build's clean to remove.
        LocalBroker.start(BrokerSettings.single(port, Path.of("target", "kafka-" + UUID.randomUUID())));
        return BrokerSettings.HOST + ":" + port;
    }
}
