package dev.bitsolve.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.MockProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.ProducerFencedException;
import org.apache.kafka.common.errors.TimeoutException;

/** A producer of a {@link SimulatedWorker}. A misuse that the real one would refuse fails the test. */
@SuppressWarnings("UnsynchronizedOverridesSynchronized") // One thread runs a simulation.
final class SimulatedProducer extends MockProducer<byte[], byte[]> {
    private static final Duration MAX_BLOCK = Duration.ofSeconds(3);
    private static final Duration LATENESS = Duration.ofMillis(2500);
    private static final Duration TICK = Duration.ofMillis(5);

    private final SimulatedWorker worker;
    private final Simulation world;
    private final SimulatedBroker broker;
    private final Set<Send> unanswered = new LinkedHashSet<>();

    private SimulatedBroker.Transaction transaction;
    private boolean initialised;
    private boolean abortOnly;
    private boolean inDoubt;

    SimulatedProducer(SimulatedWorker worker, Simulation world) {
        this.worker = worker;
        this.world = world;
        this.broker = world.broker;
    }

    private final class Send {
        final ProducerRecord<byte[], byte[]> record;
        final Callback callback;
        final SimulatedBroker.Transaction within = transaction;

        Send(ProducerRecord<byte[], byte[]> record, Callback callback) {
            this.record = record;
            this.callback = callback;
            unanswered.add(this);
        }

        void arrive() {
            if (worker.hasCrashed() || !unanswered.contains(this)) {
                return;
            }
            Mishap mishap = world.outputStalled ? Mishap.LATE : worker.meet(Site.ACKNOWLEDGEMENT);
            if (mishap == Mishap.LATE) {
                broker.after(LATENESS, this::arrive);
            }
            if (mishap == Mishap.LATE || mishap == Mishap.NEVER) {
                return;
            }
            try {
                mishap.befall(() -> {
                    requireUnfenced(within);
                    broker.append(record, within);
                });
            } catch (KafkaException e) {
                answer(e);
                return;
            }
            answer(null);
        }

        void answer(Exception failure) {
            unanswered.remove(this);
            abortOnly |= failure != null;
            callback.onCompletion(null, failure);
        }
    }

    @Override
    public Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record, Callback callback) {
        require(!closed() && initialised == (transaction != null), "a send outside a transaction, or after close");
        Mishap mishap = worker.meet(Site.SEND);
        if (mishap == Mishap.TIMEOUT_UNDONE) {
            // No metadata, or no room in the buffer: the callback is told before send returns.
            new Send(record, callback).answer(new TimeoutException("simulated"));
        } else {
            mishap.befall(() -> broker.after(world.latency(), new Send(record, callback)::arrive));
        }
        return new CompletableFuture<>();
    }

    @Override
    public void initTransactions() {
        require(!initialised, "a second initTransactions");
        worker.meet(Site.INIT_TRANSACTIONS).befall(worker::abortTransaction);
        initialised = true;
    }

    @Override
    public void beginTransaction() {
        require(initialised && transaction == null, "a transaction begun before the last has ended");
        transaction = broker.new Transaction();
        worker.transaction = transaction;
    }

    @Override
    public void sendOffsetsToTransaction(Map<TopicPartition, OffsetAndMetadata> offsets, ConsumerGroupMetadata group) {
        inTransaction(Site.SEND_OFFSETS, () -> {
            // As in Kafka, a caller that names no member is not checked.
            if (!group.memberId().isEmpty() && !worker.group.hasMember(group.memberId())) {
                throw new CommitFailedException();
            }
            transaction.offsets.putAll(offsets);
        });
    }

    @Override
    public void commitTransaction() {
        flushFor(MAX_BLOCK);
        if (!unanswered.isEmpty() || abortOnly) {
            inDoubt = true;
            throw abortOnly ? new KafkaException("a send failed") : new TimeoutException("still flushing");
        }
        inTransaction(Site.COMMIT_TRANSACTION, () -> transaction.end(true));
        transaction = null;
    }

    private void inTransaction(Site site, Runnable effect) {
        require(transaction != null && !inDoubt, site + " with no transaction, or after it failed");
        Mishap mishap = worker.meet(site);
        if (mishap == Mishap.FENCED) {
            transaction.end(false);
        } else if (mishap == Mishap.LATE) {
            broker.after(LATENESS, () -> transaction.end(true));
        }
        inDoubt = true;
        mishap.befall(() -> {
            requireUnfenced(transaction);
            effect.run();
        });
        inDoubt = false;
    }

    @Override
    public void abortTransaction() {
        throw new AssertionError("the worker leaves aborting to its next producer, so this is not simulated");
    }

    /** Leaves a transaction open, as a real one does when it cannot reach the broker. */
    @Override
    public void close(Duration timeout) {
        flushFor(timeout);
        new ArrayList<>(unanswered).forEach(send -> send.answer(new KafkaException("closed")));
        super.close(timeout);
    }

    private void flushFor(Duration timeout) {
        long start = broker.nanos();
        while (!unanswered.isEmpty() && !broker.hasPassed(timeout, start)) {
            broker.sleep(TICK);
        }
    }

    int unanswered() {
        return unanswered.size();
    }

    private static void requireUnfenced(SimulatedBroker.Transaction transaction) {
        if (transaction != null && !transaction.isOpen()) {
            throw new ProducerFencedException("the transaction has ended");
        }
    }

    private static void require(boolean condition, String misuse) {
        if (!condition) {
            throw new AssertionError(misuse);
        }
    }
}
