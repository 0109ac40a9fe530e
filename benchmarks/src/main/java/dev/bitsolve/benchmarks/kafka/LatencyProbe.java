package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.schemas.Topics;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import org.HdrHistogram.Histogram;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Sends requests at a steady rate, and times each from its planned send, which travels as its key. */
record LatencyProbe(int aSecond, int seconds, IntFunction<byte[]> requests) {
    /** A percentile in milliseconds, leaving out the first second. */
    double millisAt(double percentile, Testbed testbed, Topics topics) {
        int count = (1 + seconds) * aSecond;
        try (Consumer<byte[], byte[]> consumer = testbed.readerOf(topics.replies())) {
            consumer.assignment().forEach(consumer::position);
            CompletableFuture<Void> sending = CompletableFuture.runAsync(() -> send(testbed, topics.requests(), count));
            Histogram micros = receive(consumer, count, seconds + 60);
            sending.join();
            System.err.printf("  (p50 %.1f ms)", micros.getValueAtPercentile(50) / 1e3);
            return micros.getValueAtPercentile(percentile) / 1e3;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A lost request is a missing reply.
    private void send(Testbed testbed, String topic, int count) {

        try (Producer<byte[], byte[]> producer = testbed.producer(Map.of("linger.ms", 1))) {
            producer.partitionsFor(topic);
            long start = System.nanoTime();
            for (int i = 0; i < count; i++) {
                long planned = start + i * 1_000_000_000L / aSecond;
                while (System.nanoTime() < planned) {
                    LockSupport.parkNanos(Math.max(planned - System.nanoTime(), 500_000));
                }
                byte[] key = ByteBuffer.allocate(12).putLong(planned).putInt(i).array();
                producer.send(new ProducerRecord<>(topic, key, requests.apply(i)));
            }
        }
    }

    private Histogram receive(Consumer<byte[], byte[]> consumer, int count, int mostSeconds) {
        Histogram micros = new Histogram(3);
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(mostSeconds);
        while (micros.getTotalCount() < count - aSecond) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("replies are missing");
            }
            for (ConsumerRecord<byte[], byte[]> reply : consumer.poll(Duration.ofMillis(100))) {
                ByteBuffer key = reply.key() == null ? null : ByteBuffer.wrap(reply.key());
                if (key != null && key.getInt(Long.BYTES) >= aSecond) {
                    micros.recordValue((System.nanoTime() - key.getLong(0)) / 1000);
                }
            }
        }
        return micros;
    }
}
