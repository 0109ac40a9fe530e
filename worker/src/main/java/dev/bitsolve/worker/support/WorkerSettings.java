package dev.bitsolve.worker.support;

import dev.bitsolve.answers.Budget;
import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.kafka.common.config.ConfigDef;

/**
 * Everything that the flags say about a worker. {@code kafka} may hold secrets.
 *
 * @param lanes those that this worker runs
 */
public record WorkerSettings(
        Map<String, String> kafka,
        Topics topics,

        String group,
        Guarantee guarantee,
        int threads,
        Set<Lane> lanes,
        Budgets budgets,
        Predicate<String> replyTopics,
        Engine engine) {

    /** In units of work, each at most the next. */
    public record Budgets(long quick, long slow, long full) {}

    public String topic(Lane lane) {
        return switch (lane) {
            case QUICK -> topics.requests();
            case SLOW -> topics.slowRequests();
            case BULK -> topics.bulkRequests();
            case RETRY -> topics.retries();
        };
    }

    /** The lanes have a group each, so that they scale apart and one's rebalance leaves the others alone. */
    public String group(Lane lane) {
        return switch (lane) {
            case QUICK -> group;
            case SLOW -> group + Topics.SLOW_SUFFIX;
            case BULK -> group + Topics.BULK_SUFFIX;
            case RETRY -> group + Topics.RETRY_SUFFIX;
        };
    }

    public Budget budget(Lane lane) {
        if (lane == Lane.BULK) {
            return new Budget(budgets.full(), true);
        }
        return new Budget(lane == Lane.QUICK ? budgets.quick() : budgets.slow(), false);
    }

    /** Where a request goes that {@code lane} cannot afford, and that is known to need {@code leastWork}. */
    public Lane laneAfter(Lane lane, long leastWork) {
        return lane == Lane.QUICK && leastWork <= budgets.slow() ? Lane.SLOW : Lane.BULK;
    }

    /**
     * A killed worker's open transaction holds up its partitions and the callers for this long, and up to 10 s more
     * until the broker next looks. So it is short unless the user says otherwise.
     */
    public Duration transactionTimeout() {
        String name = "transaction.timeout.ms";
        return Duration.ofMillis(
                (Integer) ConfigDef.parseType(name, kafka.getOrDefault(name, "4000"), ConfigDef.Type.INT));
    }

    /** Whether the group's members assign the partitions, and not the broker. */
    public boolean hasClassicProtocol() {
        return !kafka.getOrDefault("group.protocol", "").strip().equalsIgnoreCase("consumer");
    }

    public boolean isOwnTopic(String topic) {
        return topics.all().contains(topic);
    }

    @Override
    public String toString() {
        return "group %s, %s, %d %s a lane".formatted(group, guarantee, threads, threads == 1 ? "loop" : "loops");
    }
}
