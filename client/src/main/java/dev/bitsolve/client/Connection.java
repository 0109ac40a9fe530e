package dev.bitsolve.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.client.internal.Correlation;
import dev.bitsolve.client.internal.ReplyFeed;
import dev.bitsolve.schemas.HeaderNames;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Topics;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** A client's producer and its feed of replies, which together turn a request's bytes into a call. Thread-safe. */
final class Connection {
    private static final String SAMPLE_REPLY = """
            {"id":0,"type":"flip","status":"solved","moves":1,"presses":[[0,0]],"target":"white","optimal":true}""";

    private final Correlation correlation = new Correlation();
    private final Duration timeout;
    private final AtomicInteger turn =
            new AtomicInteger(ThreadLocalRandom.current().nextInt());
    private final String requestTopic;
    private final BulkTopic bulkTopic;
    private final byte[] replyTopic;
    private final byte @Nullable [] replyPartition;
    private final Producer<byte[], byte[]> producer;
    private final Lookups lookups;
    private final InFlight inFlight;
    private final ReplyLoop replies;

    Connection(BitsolveClient.Builder options) {
        requestTopic = options.requestTopic;
        replyTopic = options.replyTopic.getBytes(UTF_8);
        replyPartition = options.replyPartition == null
                ? null
                : ByteBuffer.allocate(Integer.BYTES)
                        .putInt(options.replyPartition)
                        .array();
        ReplyFeed feed = new ReplyFeed(
                options.kafka, options.replyTopic, options.replyPartition, correlation, options.connectTimeout);
        try {
            feed.require(requestTopic, options.connectTimeout);
            producer = new KafkaProducer<>(
                    producerSettings(options), new ByteArraySerializer(), new ByteArraySerializer());
        } catch (RuntimeException e) {
            feed.close();
            throw e;
        }
        timeout = options.timeout;
        inFlight = new InFlight(options.maxInFlight);
        lookups = new Lookups(options.kafka, options.connectTimeout);
        String bulk = Objects.requireNonNullElse(options.bulkTopic, requestTopic + Topics.BULK_SUFFIX);
        bulkTopic = new BulkTopic(bulk, lookups);
        replies = ReplyLoop.start(
                feed,
                inFlight,
                new TimeoutReasons(lookups, options.workerGroup, requestTopic, bulk),
                new Callbacks(options.callbackExecutor));
    }

    private static Map<String, Object> producerSettings(BitsolveClient.Builder options) {
        Map<String, Object> settings = new HashMap<>(options.kafka);
        // A lone request leaves at once. Under load, batches form while earlier ones are on their way.
        settings.putIfAbsent(ProducerConfig.LINGER_MS_CONFIG, 0);
        // This limit counts the key and the headers too.
        settings.putIfAbsent(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, 2 * Limits.REQUEST_BYTES);
        // Event Hubs closes a connection that has been idle for four minutes.
        settings.putIfAbsent(ProducerConfig.METADATA_MAX_AGE_CONFIG, 180_000);
        settings.putIfAbsent(ProducerConfig.BATCH_SIZE_CONFIG, 128 * 1024);
        settings.putIfAbsent(ProducerConfig.MAX_BLOCK_MS_CONFIG, options.timeout.toMillis());
        settings.remove(ProducerConfig.TRANSACTIONAL_ID_CONFIG);
        return settings;
    }

    /** Does what would otherwise delay the first call: the producer's first look-up, and loading the codec. */
    void warmUp(Duration wait) {
        // On a thread of its own, because the producer would wait for the call's timeout, which may be days.
        var lookUp = ClientThreads.run("warm-up", () -> producer.partitionsFor(requestTopic));
        var unused = Request.flip("bw", "wb").withId(0).toJson();
        Reply.parse(SAMPLE_REPLY.getBytes(UTF_8));
        // If the look-up fails, the first call repeats it and reports why.
        lookUp.exceptionally(failure -> null)
                .completeOnTimeout(null, wait.toNanos(), TimeUnit.NANOSECONDS)
                .join();
    }

    Job job(CallOptions options) {
        return new Job(
                (request, lease) -> call(request, options, lease, reply -> reply),
                new BatchSize(options.batchSize, inFlight.bound),
                Objects.requireNonNullElse(options.timeout, timeout),
                System::nanoTime);
    }

    <T> CompletableFuture<T> call(byte[] value, CallOptions options, Function<byte[], T> decoder) {
        return call(value, options, null, decoder);
    }

    /** @param lease for a job's record, how long from now a worker may start on it */
    private <T> CompletableFuture<T> call(
            byte[] value, CallOptions options, @Nullable Duration lease, Function<byte[], T> decoder) {
        try {
            String topic = options.bulk ? bulkTopic.require() : requestTopic;
            Integer partition = lease == null || options.key != null ? null : nextPartition(topic);
            Call<T> call = inFlight.admit(options.bulk, Objects.requireNonNullElse(options.timeout, timeout), decoder);
            send(
                    new ProducerRecord<>(topic, partition, options.key, value, options.headers),
                    call,
                    lease == null && options.sendDeadline ? call.timeout : lease);
            return call;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return CompletableFuture.failedFuture(e);
        } catch (TimeoutException | KafkaException | IllegalStateException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    /** Kafka's own choice stays with one partition for a batch's worth of bytes, which would give a job one worker. */
    private @Nullable Integer nextPartition(String topic) {
        List<Integer> led = producer.partitionsFor(topic).stream()
                .filter(partition -> partition.leader() != null)
                .map(PartitionInfo::partition)
                .sorted()
                .toList();
        return led.isEmpty() ? null : led.get(Math.floorMod(turn.getAndIncrement(), led.size()));
    }

    private void send(ProducerRecord<byte[], byte[]> record, Call<?> call, @Nullable Duration untilDeadline) {
        record.headers()
                .add(HeaderNames.CORRELATION_ID, correlation.idOf(call.sequence))
                .add(HeaderNames.REPLY_TOPIC, replyTopic);
        if (replyPartition != null) {
            record.headers().add(HeaderNames.REPLY_PARTITION, replyPartition);
        }
        if (untilDeadline != null) {
            long deadline = System.currentTimeMillis() + untilDeadline.toMillis();
            record.headers().add(HeaderNames.DEADLINE, Long.toString(deadline).getBytes(UTF_8));
        }
        try {
            var unused = producer.send(record, (where, failure) -> {
                if (failure == null) {
                    call.stored = where;
                } else {
                    replies.fail(call, failure);
                }
            });
        } catch (KafkaException | IllegalStateException e) {
            call.completeExceptionally(e);
        }
    }

    void close() {
        try (lookups) {
            replies.close();
        } finally {
            // Nobody waits any longer for what is still unsent.
            producer.close(Duration.ZERO);
        }
    }
}
