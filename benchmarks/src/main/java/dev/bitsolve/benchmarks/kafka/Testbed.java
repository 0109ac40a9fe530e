package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.broker.BrokerSettings;
import dev.bitsolve.client.BitsolveClient;
import dev.bitsolve.command.Cluster;
import dev.bitsolve.schemas.Topics;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A broker in a process of its own, and ways to fill its topics and watch them grow. */
public final class Testbed implements AutoCloseable {
    public static final int PARTITIONS = 6;

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ChildJvm broker;
    private final String address;
    private final Admin admin;
    private int names;

    public Testbed() throws IOException {
        int port = BrokerSettings.freePort();
        broker = ChildJvm.start(ChildJvm.command("1g", List.of("broker", "--port=" + port)));
        address = BrokerSettings.HOST + ":" + port;
        admin = Admin.create(Map.<String, Object>of("bootstrap.servers", address));
    }

    public String address() {
        return address;
    }

    /** Six new, empty topics. */
    public Topics newTopics() {
        return newOutputs("requests" + names, "replies" + names);
    }

    /** These two topics, with new ones for all that comes between them. */
    Topics newOutputs(String requests, String replies) {
        int number = names++;
        Topics topics = new Topics(
                requests,
                "slow" + number,
                requests + Topics.BULK_SUFFIX,
                requests + Topics.RETRY_SUFFIX,
                replies,
                "dead" + number);
        create(topics);
        return topics;
    }

    /** Each new set of topics or outputs has a group of its own, which starts at the oldest request. */
    static String groupOf(Topics topics) {
        return "group-" + topics.deadLetters();
    }

    private void create(Topics topics) {
        try (Cluster cluster = new Cluster(Map.of("bootstrap.servers", address))) {
            cluster.create(topics, PARTITIONS, Optional.empty());
        }
    }

    /** The flags that point a command at these topics, followed by {@code more}. */
    public List<String> flags(Topics topics, String... more) {
        List<String> flags = new ArrayList<>(List.of(
                "--bootstrap-servers=" + address,
                "--request-topic=" + topics.requests(),
                "--slow-topic=" + topics.slowRequests(),
                "--reply-topic=" + topics.replies(),
                "--dead-letter-topic=" + topics.deadLetters()));
        flags.addAll(List.of(more));
        return flags;
    }

    public BitsolveClient.Builder clientOf(Topics topics) {
        return BitsolveClient.builder(address).requestTopic(topics.requests()).replyTopic(topics.replies());
    }

    /** A worker with a 256 MB heap, in the group that these topics share. */
    public ChildJvm startWorker(Topics topics) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("worker"));
        arguments.addAll(flags(topics, "--group=" + groupOf(topics)));
        return ChildJvm.start(ChildJvm.command("256m", arguments));
    }

    /** Adds records to a topic, and returns when the broker has them. */
    @SuppressWarnings("FutureReturnValueIgnored") // The topic's size is checked instead.
    void fill(String topic, int count, IntFunction<ProducerRecord<byte[], byte[]>> records) throws Exception {
        long before = size(topic);
        try (Producer<byte[], byte[]> producer = producer(Map.of("batch.size", 256 << 10, "linger.ms", 20))) {
            for (int i = 0; i < count; i++) {
                producer.send(records.apply(i));
            }
        }
        if (size(topic) != before + count) {
            throw new IllegalStateException("the broker did not take every request");
        }
    }

    /** Adds bare requests to any topic, spread evenly over its partitions. */
    void fillBare(String topic, int count, IntFunction<byte[]> values) throws Exception {
        fill(topic, count, i -> new ProducerRecord<>(topic, i % PARTITIONS, null, values.apply(i)));
    }

    Producer<byte[], byte[]> producer(Map<String, Object> settings) {
        Map<String, Object> config = new HashMap<>(settings);
        config.put("bootstrap.servers", address);
        return new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** A consumer at the start of every partition. */
    Consumer<byte[], byte[]> readerOf(String topic) {
        Map<String, Object> config = Map.of(
                "bootstrap.servers", address, "auto.offset.reset", "earliest", "isolation.level", "read_committed");
        var reader = new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        reader.assign(partitionsOf(topic));
        return reader;
    }

    byte[] anyValue(String topic) {
        try (Consumer<byte[], byte[]> reader = readerOf(topic)) {
            return reader.poll(PATIENCE).iterator().next().value();
        }
    }

    private static List<TopicPartition> partitionsOf(String topic) {
        return IntStream.range(0, PARTITIONS)
                .mapToObj(partition -> new TopicPartition(topic, partition))
                .toList();
    }

    /** The offsets that a read-committed caller could have reached. */
    public long size(String topic) throws Exception {
        Map<TopicPartition, OffsetSpec> ends = partitionsOf(topic).stream()
                .collect(Collectors.toMap(partition -> partition, p -> OffsetSpec.latest()));
        return admin
                .listOffsets(ends, new ListOffsetsOptions(IsolationLevel.READ_COMMITTED))
                .all()
                .get()
                .values()
                .stream()
                .mapToLong(end -> end.offset())
                .sum();
    }

    /** When the topic was first seen to hold a number of records, and how many it then held. */
    record TopicSize(long nanos, long size) {
        double thousandsASecondSince(TopicSize start) {
            if (size == start.size) {
                throw new IllegalStateException("the run was too short to time; raise --count");
            }
            return (size - start.size) * 1e6 / (nanos - start.nanos);
        }
    }

    TopicSize awaitSize(String topic, long wanted) throws Exception {
        TopicSize last = watchSize(topic, wanted, PATIENCE);
        if (last.size() < wanted) {
            throw new IllegalStateException(topic + " never reached " + wanted + " records");
        }
        return last;
    }

    /** The first reading at the wanted size, or the first past the limit at which the topic has just grown. */
    TopicSize watchSize(String topic, long wanted, Duration limit) throws Exception {
        long start = System.nanoTime();
        for (long before = size(topic), size = before; ; before = size, size = size(topic)) {
            long now = System.nanoTime();
            // Transactions make a topic grow in steps, and a reading between two would understate the rate.
            boolean late = now - start > (size > before ? limit : PATIENCE).toNanos();
            if (size >= wanted || late) {
                return new TopicSize(now, size);
            }
            Thread.sleep(25);
        }
    }

    /** Deletes the topic and makes it anew, which frees the disk as deleting its records would not. */
    void empty(String topic, Topics among) throws Exception {
        admin.deleteTopics(List.of(topic)).all().get();
        while (admin.listTopics().names().get().contains(topic)) {
            Thread.sleep(5);
        }
        create(among);
    }

    void configure(String topic, String name, String value) throws Exception {
        AlterConfigOp set = new AlterConfigOp(new ConfigEntry(name, value), AlterConfigOp.OpType.SET);
        admin.incrementalAlterConfigs(Map.of(new ConfigResource(ConfigResource.Type.TOPIC, topic), List.of(set)))
                .all()
                .get();
    }

    /** How many members of the group hold partitions. */
    long owners(String group) throws Exception {
        return admin.describeConsumerGroups(List.of(group)).all().get().values().stream()
                .flatMap(described -> described.members().stream())
                .filter(member -> !member.assignment().topicPartitions().isEmpty())
                .count();
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
        broker.close();
    }
}
