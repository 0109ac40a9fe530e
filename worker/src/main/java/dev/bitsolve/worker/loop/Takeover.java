package dev.bitsolve.worker.loop;

import static java.util.Objects.requireNonNull;

import dev.bitsolve.answers.Budget;
import dev.bitsolve.worker.safety.Attempts;
import dev.bitsolve.worker.safety.Quarantine;
import dev.bitsolve.worker.support.Clock;
import dev.bitsolve.worker.support.Faults;
import dev.bitsolve.worker.support.Pace;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * The first moments with a partition. Its attempt is committed before anything is read, and if earlier owners died on it,
 * its next records come through the {@link Quarantine} and not from the consumer.
 */
final class Takeover {
    private static final long UNKNOWN = -1;

    /** Partitions change hands in a rebalance's second round, within a poll that would go on waiting. */
    private static final Duration SECOND_ROUND = Duration.ofSeconds(1);

    private final Intake intake;
    private final Backlog backlog;
    private final Attempts attempts;
    private final Quarantine quarantine;
    private final Clock clock;
    private final Pace countPace;
    private final Pace warningPace;
    private final FairShare turns = new FairShare();

    /** The position of each partition whose next records are suspects. */
    private final Map<TopicPartition, Long> suspects = new HashMap<>();

    private long pausedUntil;
    private long rebalancedAt;

    Takeover(Intake intake, Backlog backlog, Attempts attempts, Quarantine quarantine, Clock clock) {
        this.intake = intake;
        this.backlog = backlog;
        this.attempts = attempts;
        this.quarantine = quarantine;
        this.clock = clock;
        this.countPace = new Pace(clock, Duration.ofMillis(10));
        this.warningPace = new Pace(clock, Duration.ofSeconds(10));
        this.pausedUntil = clock.nanos();
        this.rebalancedAt = clock.nanos();
    }

    void gained(Collection<TopicPartition> partitions) {
        attempts.gained(partitions);
        rebalancedAt = clock.nanos();
    }

    /** Begins and ends attempts. */
    void advance() {
        if (!attempts.uncounted().isEmpty() && countPace.isDue()) {
            Map<TopicPartition, Long> positions = new HashMap<>();
            attempts.uncounted()
                    .forEach(each -> intake.position(each).ifPresent(position -> positions.put(each, position)));
            attempts.count(positions);
        }
        suspects.clear();
        for (TopicPartition partition : attempts.open()) {
            long position = intake.position(partition).orElse(UNKNOWN);
            if (attempts.isSuspect(partition, position)) {
                suspects.put(partition, position);
            } else if (position != UNKNOWN
                    && backlog.of(partition).isEmpty()
                    && attempts.endIfPassed(partition, position, intake.isCaughtUp(partition))) {
                backlog.of(partition).reach(new OffsetAndMetadata(position), clock.nanos());
            }
        }
    }

    boolean isUnderWay() {
        return !attempts.uncounted().isEmpty() || !suspects.isEmpty() || !clock.hasPassed(SECOND_ROUND, rebalancedAt);
    }

    boolean allowsPolling(TopicPartition partition) {
        return !attempts.uncounted().contains(partition) && !suspects.containsKey(partition);
    }

    /** Starts to screen some suspects, if there are any. {@code admit} gets them on the loop's thread. */
    void screen(SolverThread thread, @Nullable Budget budget, BiConsumer<TopicPartition, Quarantine.Screened> admit) {
        if (!attempts.hasSuspects()) {
            quarantine.close();
            return;
        }
        PartitionQueue queue = turns.next(
                backlog.queues(), each -> each.isEmpty() && suspects.getOrDefault(each.partition, UNKNOWN) != UNKNOWN);
        if (queue == null || clock.nanos() - pausedUntil < 0) {
            return;
        }
        TopicPartition partition = queue.partition;
        long from = requireNonNull(suspects.get(partition));
        turns.charge(partition, 1);
        thread.start(end -> {
            try {
                Quarantine.Screened screened = quarantine.screen(partition, from, budget);
                end.accept(() -> {
                    if (backlog.holds(queue) && intake.position(partition).orElse(UNKNOWN) == from) {
                        attempts.endAt(partition, screened.part().end());
                        intake.seek(partition, screened.part().next());
                        admit.accept(partition, screened);
                    }
                });
            } catch (KafkaException e) {
                end.accept(() -> pauseAfter(e));
            }
        });
    }

    private void pauseAfter(KafkaException failure) {
        Faults.throwIfFatal(failure);
        pausedUntil = clock.nanos() + TimeUnit.MILLISECONDS.toNanos(500);
        if (warningPace.isDue()) {
            Faults.warn("Waiting for Kafka", failure);
        }
    }
}
