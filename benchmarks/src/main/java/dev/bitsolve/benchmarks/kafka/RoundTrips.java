package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A plain caller that sends one request at a time with no linger, and waits for the next record of its reply topic. */
final class RoundTrips implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Topics topics;
    private final Producer<byte[], byte[]> producer;
    private final Consumer<byte[], byte[]> consumer;

    RoundTrips(Testbed testbed, Topics topics) {
        this.topics = topics;
        producer = testbed.producer(Map.of("linger.ms", 0));
        consumer = testbed.readerOf(topics.replies());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A lost request is a missing reply.
    void send(byte[] request) {
        producer.send(new ProducerRecord<>(topics.requests(), request));
    }

    byte[] awaitReply() {
        ConsumerRecords<byte[], byte[]> replies = consumer.poll(PATIENCE);
        if (replies.count() != 1) {
            throw new IllegalStateException(replies.count() + " replies came to one request");
        }
        return replies.iterator().next().value();
    }

    byte[] ask(byte[] request) {
        send(request);
        return awaitReply();
    }

    @Override
    public void close() {
        producer.close();
        consumer.close();
    }
}
