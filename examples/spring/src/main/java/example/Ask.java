package example;

import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.requestreply.ReplyingKafkaTemplate;

/** Spring's own request-reply, with nothing of bitsolve's on the class path. In an application these are beans. */
public final class Ask {
    private Ask() {}

    public static void main(String[] args) throws Exception {
        String servers = args.length > 0 ? args[0] : "localhost:9092";
        var producers = new DefaultKafkaProducerFactory<>(
                Map.of("bootstrap.servers", servers), new StringSerializer(), new StringSerializer());
        var consumers = new DefaultKafkaConsumerFactory<>(
                Map.of("bootstrap.servers", servers, "isolation.level", "read_committed"),
                new StringDeserializer(),
                new StringDeserializer());
        var replies = new ContainerProperties("puzzle.replies");
        // Instances that share a reply topic need a group each.
        replies.setGroupId("spring-example");

        var template = new ReplyingKafkaTemplate<>(producers, new KafkaMessageListenerContainer<>(consumers, replies));
        template.setSharedReplyTopic(true);
        template.start();
        try {
            if (!template.waitForAssignment(Duration.ofSeconds(30))) {
                throw new IllegalStateException("the reply topic's partitions were not assigned");
            }
            String request = """
                    {"id":"spring","type":"flip","board":["bwwb","bbwb","bwwb","bwww"]}""";
            String reply = template.sendAndReceive(
                            new ProducerRecord<>("puzzle.requests", request), Duration.ofSeconds(30))
                    .get()
                    .value();
            System.out.println(reply);
            if (!reply.contains("\"moves\":4,")) {
                throw new AssertionError("wrong answer");
            }
        } finally {
            template.stop();
            template.destroy();
            producers.destroy();
        }
    }
}
