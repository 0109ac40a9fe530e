package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** The ceiling: copies each record's bytes to the reply topic, reads none of them, and tracks no acknowledgement. */
final class Relay implements Contender {
    @Override
    public AutoCloseable start(Testbed testbed, Topics topics) {
        AtomicBoolean running = new AtomicBoolean(true);
        Thread loop = new Thread(() -> relay(Contender.tuning(testbed), topics, running), "relay");
        loop.start();
        return () -> {
            running.set(false);
            loop.join();
        };
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private static void relay(Map<String, Object> config, Topics topics, AtomicBoolean running) {
        config.put("group.id", topics.replies());
        try (Consumer<byte[], byte[]> consumer =
                        new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
                Producer<byte[], byte[]> producer =
                        new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer())) {
            consumer.subscribe(List.of(topics.requests()));
            while (running.get()) {
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                    producer.send(new ProducerRecord<>(topics.replies(), record.key(), record.value()));
                }
            }
        }
    }
}
