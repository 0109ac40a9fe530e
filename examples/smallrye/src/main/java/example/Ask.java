package example;

import io.smallrye.reactive.messaging.kafka.reply.KafkaRequestReply;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.se.SeContainer;
import jakarta.enterprise.inject.se.SeContainerInitializer;
import jakarta.inject.Inject;
import java.time.Duration;
import org.eclipse.microprofile.reactive.messaging.Channel;

/** SmallRye's own request-reply, which Quarkus uses. The channel is set up in microprofile-config.properties. */
@ApplicationScoped
public class Ask {
    @Inject
    @Channel("puzzles")
    KafkaRequestReply<String, String> puzzles;

    String ask(String request) {
        return puzzles.request(request).await().atMost(Duration.ofSeconds(40));
    }

    public static void main(String[] args) {
        System.setProperty(
                "mp.messaging.connector.smallrye-kafka.bootstrap.servers",
                args.length > 0 ? args[0] : "localhost:9092");
        try (SeContainer container = SeContainerInitializer.newInstance().initialize()) {
            String reply = container.select(Ask.class).get().ask("""
                    {"id":"smallrye","type":"flip","board":["bwwb","bbwb","bwwb","bwww"]}""");
            System.out.println(reply);
            if (!reply.contains("\"moves\":4,")) {
                throw new AssertionError("wrong answer");
            }
        }
        // Outside Quarkus a thread can outlive the container, and would keep the JVM up.
        System.exit(0);
    }
}
