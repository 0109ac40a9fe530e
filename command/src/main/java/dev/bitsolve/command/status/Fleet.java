package dev.bitsolve.command.status;

import static dev.bitsolve.command.Cluster.join;
import static java.util.Objects.requireNonNull;

import dev.bitsolve.command.Cluster;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.schemas.Topics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/**
 * Asks the broker about one installation's topics and groups. It needs only the right to describe them. Each method
 * throws a {@link Refusal} if Kafka does not answer. Thread-safe.
 */
public final class Fleet implements AutoCloseable {
    /** Within Prometheus's usual scrape timeout of 10 s. */
    private static final int TIMEOUT_MS = 5000;

    private record Source(String name, String topic, String group) {}

    private final List<Source> lanes;
    private final Source retries;
    private final String deadLetters;
    private final Cluster cluster;

    public Fleet(Map<String, String> properties, Topics topics, String group) {
        lanes = List.of(
                new Source("quick", topics.requests(), group),
                new Source("slow", topics.slowRequests(), group + Topics.SLOW_SUFFIX),
                new Source("bulk", topics.bulkRequests(), group + Topics.BULK_SUFFIX));
        retries = new Source("retry", topics.retries(), group + Topics.RETRY_SUFFIX);
        deadLetters = topics.deadLetters();
        cluster = new Cluster(properties, TIMEOUT_MS);
    }

    public FleetStatus status() {
        return cluster.ask(() -> new FleetStatus(
                lanes.stream().map(this::status).toList(),
                retryBacklog(),
                GroupOffsets.read(cluster.admin(), deadLetters, null).backlog()));
    }

    /** By the lanes' names, quickest first. */
    public Map<String, GroupOffsets> laneOffsets() {
        Map<String, GroupOffsets> offsets = new LinkedHashMap<>();
        lanes.forEach(lane -> offsets.put(lane.name(), offsets(lane)));
        return offsets;
    }

    public long retryBacklog() {
        return offsets(retries).backlog();
    }

    /** The cheapest question that shows whether requests can be sent. */
    public void requireReachable() {
        cluster.await(
                cluster.admin().describeTopics(List.of(lanes.get(0).topic())).allTopicNames());
    }

    private FleetStatus.Lane status(Source lane) {
        // Taken first, so that the time which the questions take is not counted as a wait.
        long now = System.currentTimeMillis();
        GroupOffsets offsets = offsets(lane);
        return new FleetStatus.Lane(
                lane.name(),
                members(lane.group()),
                offsets.partitions().size(),
                offsets.backlog(),
                offsets.oldestSeconds(cluster.admin(), now),
                offsets.committed());
    }

    private GroupOffsets offsets(Source source) {
        return cluster.ask(() -> GroupOffsets.read(cluster.admin(), source.topic(), source.group()));
    }

    private int members(String group) {
        var described = cluster.admin().describeConsumerGroups(List.of(group)).all();
        return cluster.failsWith(described, GroupIdNotFoundException.class)
                ? 0
                : requireNonNull(join(described).get(group)).members().size();
    }

    @Override
    public void close() {
        cluster.close();
    }
}
