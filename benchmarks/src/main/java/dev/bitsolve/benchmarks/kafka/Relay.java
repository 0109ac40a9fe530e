package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * The ceiling: copies each record's bytes to the reply topic, reads none of them, and tracks no
 * acknowledgement.
 *
 * @param changes the client settings in which it differs from the worker's
 * @param copiesHeaders not always, because even an empty list of headers costs something to copy
 */
record Relay(Map<String, Object> changes, boolean copiesHeaders) implements Contender {
    static final Relay USUAL = new Relay(Map.of(), false);
    /** Larger polls and a longer linger, which make it faster on some machines. */
    static final Map<String, Object> LARGE_POLLS =
            Map.of("max.poll.records", 5000, "linger.ms", 5, "fetch.max.bytes", ConsumerConfig.DEFAULT_FETCH_MAX_BYTES);

    @Override
    public AutoCloseable start(Testbed testbed, Topics topics) {
        // The worker's own tuning.
        Map<String, Object> config = new HashMap<>(Map.of("max.poll.records", 500, "fetch.max.bytes", 8 << 20));
        config.putAll(
                Map.of("receive.buffer.bytes", -1, "send.buffer.bytes", -1, "batch.size", 256 << 10, "linger.ms", 2));
        config.putAll(Map.of("bootstrap.servers", testbed.address(), "auto.offset.reset", "earliest"));
        config.putAll(changes);
        config.put("group.id", Testbed.groupOf(topics));
        AtomicBoolean running = new AtomicBoolean(true);
        Thread loop = new Thread(() -> relay(config, topics, running), "relay");
        loop.start();
        return () -> {
            running.set(false);
            loop.join();
        };
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void relay(Map<String, Object> config, Topics topics, AtomicBoolean running) {
        try (Consumer<byte[], byte[]> consumer =
                        new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
                Producer<byte[], byte[]> producer =
                        new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer())) {
            consumer.subscribe(List.of(topics.requests()));
            while (running.get()) {
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                    Headers headers = copiesHeaders ? record.headers() : null;
                    producer.send(new ProducerRecord<>(topics.replies(), null, record.key(), record.value(), headers));
                }
            }
        }
    }
}
