package dev.bitsolve.worker.kafka;

import dev.bitsolve.command.Refusal;
import dev.bitsolve.command.TopicSetting;
import dev.bitsolve.worker.support.Guarantee;
import dev.bitsolve.worker.support.Lane;
import dev.bitsolve.worker.support.WorkerSettings;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** One loop's Kafka properties: our defaults, then the user's, then those on which the guarantee rests. */
public final class ClientSettings {
    /** Each with the values that are safe; for some there are none, because the worker sets them. */
    private static final Map<String, List<String>> GUARDED = Map.of(
            "enable.auto.commit", List.of("false"),
            "acks", List.of("all", "-1"),
            "enable.idempotence", List.of("true"),
            "isolation.level", List.of("read_committed"),
            "auto.offset.reset", List.of("earliest"),
            "group.id", List.of(),
            "transactional.id", List.of());

    private final WorkerSettings worker;
    private final Lane lane;
    private final String loopName;
    private final String transactionalId;

    public ClientSettings(WorkerSettings worker, Lane lane, String loopName) {
        this.worker = worker;
        this.lane = lane;
        this.loopName = loopName;
        // Zombies are fenced by the group's generation, so the id need not outlive the process.
        this.transactionalId = worker.group(lane) + "-" + UUID.randomUUID();
    }

    /** Refuses, by name, a property that could lose a request or answer one that was never sent. */
    public static void check(Map<String, String> properties) {
        GUARDED.forEach((name, safe) -> {
            String value = properties.get(name);
            if (value != null && !safe.contains(value.strip().toLowerCase(Locale.ROOT))) {
                throw new Refusal(
                        safe.isEmpty()
                                ? "the Kafka property " + name + " is the worker's to set; use --group"
                                : "the Kafka property " + name + " must be " + safe.get(0)
                                        + ", or the delivery guarantee would not hold");
            }
        });
    }

    public Map<String, Object> consumer() {
        Map<String, Object> config = new HashMap<>();

        // Past this, a poll's objects leave the processor's cache between solving and sending.
        config.put("max.poll.records", lane == Lane.QUICK ? 2000 : PollGate.MOST_RECORDS);
        // The consumer keeps what it has fetched for a paused partition, and the other lanes pause many for long.
        config.put("fetch.max.bytes", lane == Lane.QUICK ? 8 << 20 : 2 << 20);
        config.put("max.partition.fetch.bytes", lane == Lane.QUICK ? 1 << 20 : 256 << 10);
        // A partition that is resumed or gained waits for the broker's answer to the fetch before it.
        config.put("fetch.max.wait.ms", 100);
        config.put("receive.buffer.bytes", -1);
        // Added partitions are found only by a refresh.
        config.put("metadata.max.age.ms", 5000);
        if (worker.hasClassicProtocol()) {
            config.put("partition.assignment.strategy", "org.apache.kafka.clients.consumer.CooperativeStickyAssignor");
            config.put("session.timeout.ms", 8000);
            // A partition that changes hands stands still until its new owner's next heartbeat.
            config.put("heartbeat.interval.ms", 200);
        }
        addUsers(config);
        config.computeIfPresent("group.instance.id", (name, id) -> id + "-" + loopName);
        config.put("group.id", worker.group(lane));
        config.put("enable.auto.commit", false);
        // The loop goes to the earliest offset itself, so that it can say what was skipped.
        config.put("auto.offset.reset", "none");
        config.put("isolation.level", "read_committed");
        config.put("allow.auto.create.topics", false);
        config.put("key.deserializer", PollGate.class);
        config.put("value.deserializer", PollGate.class);
        return config;
    }

    /** How long a call on a producer may block. It is within the default --stall-timeout. */
    public static Duration longestCall(Duration transactionTimeout) {
        return Collections.min(List.of(transactionTimeout, Duration.ofSeconds(20)));
    }

    public Map<String, Object> producer(Clients.ProducerSetup setup) {
        Map<String, Object> config = new HashMap<>();
        // A reply goes at once if the connection is idle. Otherwise it joins the batch behind the request in flight.
        config.put("linger.ms", 0);
        config.put("max.in.flight.requests.per.connection", 1);
        config.put("batch.size", 256 << 10);
        if (worker.kafka().getOrDefault("compression.type", "none").strip().equals("none")) {
            // Otherwise each reply partition reserves a whole batch, and 128 of them use up the buffer.
            config.put(
                    ProducerConfig.BUFFER_MEMORY_ALLOCATION_STRATEGY_CONFIG,
                    ProducerConfig.BUFFER_MEMORY_ALLOCATION_STRATEGY_INCREMENTAL);
        }
        config.put("send.buffer.bytes", -1);
        config.put("max.request.size", TopicSetting.RETRY_RECORD_BYTES);
        config.put("max.block.ms", longestCall(setup.transactionTimeout()).toMillis());
        // After a few retries in quick succession the broker's own reason reaches the loop, which tries again itself.
        config.put("retries", 4);
        config.put("retry.backoff.ms", 40);
        config.put("retry.backoff.max.ms", 80);
        // Azure Event Hubs closes a connection that is idle for 240 s.
        config.put("metadata.max.age.ms", 180_000);
        addUsers(config);
        config.put("key.serializer", ByteArraySerializer.class);
        config.put("value.serializer", ByteArraySerializer.class);
        config.put("acks", "all");
        config.put("enable.idempotence", true);
        if (worker.guarantee() == Guarantee.EXACTLY_ONCE) {
            config.put("transactional.id", transactionalId(setup));
            config.put(
                    "transaction.timeout.ms", (int) setup.transactionTimeout().toMillis());
        }
        return config;
    }

    String transactionalId(Clients.ProducerSetup setup) {
        return transactionalId + "-" + setup.identity();
    }

    private void addUsers(Map<String, Object> config) {
        config.putAll(worker.kafka());
        config.put("client.id", worker.kafka().getOrDefault("client.id", "bitsolve") + "-" + loopName);
    }
}
