package dev.bitsolve.worker.loop;

import static java.util.Objects.requireNonNull;

import dev.bitsolve.answers.Response;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.worker.delivery.AtLeastOnce;
import dev.bitsolve.worker.delivery.Batch;
import dev.bitsolve.worker.delivery.Delivery;
import dev.bitsolve.worker.delivery.ExactlyOnce;
import dev.bitsolve.worker.delivery.Outbox;
import dev.bitsolve.worker.kafka.BoundedReader;
import dev.bitsolve.worker.kafka.Clients;
import dev.bitsolve.worker.kafka.PollGate;
import dev.bitsolve.worker.monitoring.LoopStats;
import dev.bitsolve.worker.routing.EnvelopeReader;
import dev.bitsolve.worker.routing.Exchange;
import dev.bitsolve.worker.safety.Attempts;
import dev.bitsolve.worker.safety.Quarantine;
import dev.bitsolve.worker.support.Clock;
import dev.bitsolve.worker.support.Guarantee;
import dev.bitsolve.worker.support.Pace;
import dev.bitsolve.worker.support.WorkerSettings;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * The way of a request: polled by the {@link Intake}, queued in the {@link Backlog}, answered in the {@link FirstPass} or
 * the {@link SecondPass}, then sent and committed by the {@link Delivery}. One thread owns a loop and its consumer.
 *
 * <p>A partition that the loop has no room for is paused, and the loop goes on polling. So it stays in its group, and
 * its memory stays bounded, while a costly puzzle is solved or the broker is behind.
 */
public final class Loop implements AutoCloseable {
    private static final Duration WAIT = Duration.ofMillis(100);
    private static final Duration SHORT_WAIT = Duration.ofMillis(5);
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(2);

    private final Intake intake;
    private final EnvelopeReader envelopes;
    private final Backlog backlog = new Backlog();
    private final Attempts attempts;
    private final Quarantine quarantine;
    private final Takeover takeover;
    private final FirstPass firstPass;
    private final SecondPass secondPass;
    private final SolverThread solverThread;
    private final Delivery delivery;
    private final Machinery machinery;
    private final LoopStats stats;
    private final Clock clock;
    private final Pace positionPace;
    private boolean dry;
    private long solverNanos;

    public Loop(WorkerSettings settings, Clients clients, Machinery machinery, LoopStats stats, Clock clock) {
        String topic = settings.topic(stats.lane());
        this.machinery = machinery;
        this.stats = stats;
        this.clock = clock;
        this.positionPace = new Pace(clock, Duration.ofSeconds(1));
        this.intake = new Intake(topic, clients, stats, clock, this::forget);
        this.envelopes = new EnvelopeReader(settings.topics().replies());
        this.attempts = new Attempts(intake.consumer());
        this.quarantine = new Quarantine(clients, machinery.sandbox());
        this.takeover = new Takeover(intake, backlog, attempts, quarantine, clock);
        this.firstPass = new FirstPass(settings, machinery, stats, clock);
        this.secondPass = new SecondPass(settings, machinery.watchdog(), attempts, quarantine, stats, clock);
        this.solverThread = new SolverThread(machinery.solverThread(), clock);
        Outbox outbox = new Outbox(settings, stats.lane(), clients, clock);
        this.delivery = settings.guarantee() == Guarantee.EXACTLY_ONCE
                ? new ExactlyOnce(intake.consumer(), this::rewind, outbox, settings.transactionTimeout(), stats, clock)
                : new AtLeastOnce(intake.consumer(), outbox, stats, clock);
        outbox.connect(settings.topics().replies());
        intake.consumer().subscribe(List.of(topic), new Handover(settings.hasClassicProtocol()));
    }

    /** One bounded step. An exception from it is the end of the worker. */
    public void doWork() {
        boolean accepting = delivery.advance(dry);
        stats.stepped(accepting, solverThread.isBusy());
        takeover.advance();
        boolean hasRoom = accepting && !backlog.isFull();
        intake.pollOnly(partition -> hasRoom && !backlog.of(partition).isFull() && takeover.allowsPolling(partition));
        ConsumerRecords<byte[], byte[]> polled = intake.poll(pollTimeout(accepting));
        polled.nextOffsets().forEach((partition, next) -> admit(partition, polled.records(partition), next, Map.of()));
        dry = !accepting || !answerAndSend();
        if (accepting && !solverThread.isBusy()) {
            startSolver();
        }
        if (solverThread.isBusy()) {
            solverNanos += solverThread.await();
        }
        if (positionPace.isDue()) {
            stats.checkPositions(intake.owned().stream()
                    .filter(each -> intake.position(each).isEmpty())
                    .toList());
        }
    }

    private Duration pollTimeout(boolean accepting) {
        if (solverThread.isBusy()
                || (accepting && backlog.any(queue -> queue.hasFinished() || queue.needsFirstPass()))) {
            return Duration.ZERO;
        }
        boolean waiting =
                delivery.isHoldingReplies() || takeover.isUnderWay() || backlog.any(queue -> !queue.isEmpty());
        return waiting ? SHORT_WAIT : WAIT;
    }

    private void admit(
            TopicPartition partition,
            List<ConsumerRecord<byte[], byte[]>> requests,
            OffsetAndMetadata next,
            Map<Long, Response> refusals) {
        PartitionQueue queue = backlog.of(partition);
        for (ConsumerRecord<byte[], byte[]> request : requests) {
            Exchange exchange = envelopes.open(request);
            if (!refusals.isEmpty() && refusals.containsKey(request.offset())) {
                exchange.respond(requireNonNull(refusals.get(request.offset())));
            }
            if (PollGate.wasCut(request)) {
                stats.cut(request);
            }
            queue.add(exchange);
        }
        queue.reach(next, clock.nanos());
        stats.polled(requests);
    }

    private void admit(TopicPartition partition, Quarantine.Screened screened) {
        BoundedReader.Part part = screened.part();
        stats.damaged(partition, part.damaged(), part.next());
        admit(partition, part.records(), new OffsetAndMetadata(part.next()), screened.refusals());
    }

    /** Returns whether there was anything to send. */
    private boolean answerAndSend() {
        long start = clock.nanos();
        backlog.queues().forEach(queue -> queue.advance(secondPass::isFinished));
        firstPass.run(backlog, secondPass::isFinished);
        Batch batch = backlog.take(delivery.room(), attempts);
        if (batch != null) {
            delivery.send(batch);
            machinery.bulkRateLimit().worked(stats.lane(), clock.nanos() - start + solverNanos);
            solverNanos = 0;
        }
        if (secondPass.hasHung() && !backlog.any(PartitionQueue::hasFinished)) {
            throw new Refusal("a request hung a thread, which only a restart of the worker frees; it has been refused");
        }
        return batch != null;
    }

    private void startSolver() {
        takeover.screen(solverThread, firstPass.budget(), this::admit);
        if (!solverThread.isBusy()) {
            secondPass.start(backlog, solverThread);
        }
    }

    private void rewind(TopicPartition partition, long offset) {
        backlog.drop(List.of(partition));
        intake.seek(partition, offset);
    }

    private void forget(Collection<TopicPartition> partitions) {
        backlog.drop(partitions);
        delivery.forget(partitions);
    }

    /** Before a {@link #close} that no failure has caused. It spares the next owner the suspicion. */
    public void handOver() {
        delivery.release(intake.owned());
        attempts.takeBack(intake.owned());
    }

    /** Commits what is finished and leaves the group. A costly puzzle in hand is left to the next owner. */
    @Override
    public void close() {
        attempts.lost(intake.owned());
        try (Delivery closing = delivery) {
            closing.release(intake.owned());
        } finally {
            machinery.solverThread().execute(quarantine::close);
            intake.consumer().close(CloseOptions.timeout(CLOSE_TIMEOUT));
        }
    }

    /** Called from within {@code poll}, on the loop's thread. */
    private final class Handover implements ConsumerRebalanceListener {
        private boolean mayHurry;

        Handover(boolean classicProtocol) {
            mayHurry = classicProtocol;
        }

        @Override
        public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
            intake.gained(partitions);
            takeover.gained(partitions);
            stats.joined(intake.owned());
            if (mayHurry && partitions.isEmpty()) {
                // A new member's partitions stand still until it joins the second round, which a heartbeat would
                // announce.
                intake.consumer().enforceRebalance("the second round of joining");
            }
            mayHurry = false;
        }

        @Override
        public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
            intake.lost(partitions);
            backlog.drop(partitions);
            delivery.release(partitions);
            attempts.takeBack(partitions);
            attempts.lost(partitions);
        }

        @Override
        public void onPartitionsLost(Collection<TopicPartition> partitions) {
            intake.lost(partitions);
            forget(partitions);
            attempts.lost(partitions);
            stats.lostMembership();
        }
    }
}
