package dev.bitsolve.worker.loop;

import dev.bitsolve.answers.Budget;
import dev.bitsolve.answers.Response;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.engine.Allowance;
import dev.bitsolve.worker.monitoring.LoopStats;
import dev.bitsolve.worker.routing.Exchange;
import dev.bitsolve.worker.support.Clock;
import dev.bitsolve.worker.support.Lane;
import dev.bitsolve.worker.support.WorkerSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Gives each request a small budget, many at a time, on the loop's own thread. In the quick lane that is all. In the slow
 * and bulk lanes what is left goes on to the {@link SecondPass}.
 *
 * <p>Time decides only which pass or lane answers a request, never what the answer is.
 */
final class FirstPass {
    /** Requests answered together: enough to keep the vector solver full, and at most a quarter of a second's work. */
    private static final int CHUNK_REQUESTS = 256;

    private static final long CHUNK_UNITS = 256_000;

    /** After this the quick lane forwards what is not cheap, so that no caller can hold it up. */
    private static final Duration QUICK_TIME_SLICE = Duration.ofMillis(250);

    /** After this the other lanes send what they have, and poll. */
    private static final Duration TIME_SLICE = Duration.ofMillis(20);

    private static final long MOST_REPLY_BYTES = 8 << 20;
    private static final long REDUCED_UNITS = 50;

    private final Lane lane;
    private final Budget budget;
    private final int chunk;
    private final Function<List<byte @Nullable []>, List<Response>> usual;
    private final Function<List<byte @Nullable []>, List<Response>> reduced;
    private final FairShare turns = new FairShare();
    private final Machinery machinery;
    private final LoopStats stats;
    private final Clock clock;

    FirstPass(WorkerSettings settings, Machinery machinery, LoopStats stats, Clock clock) {
        this.lane = stats.lane();
        Budget small = new Budget(Math.min(settings.budgets().quick(), REDUCED_UNITS), false);
        // What reaches the slow lane has overrun the quick budget already.
        this.budget = lane == Lane.SLOW ? small : settings.budget(Lane.QUICK);
        this.chunk = (int) Math.max(1, Math.min(CHUNK_REQUESTS, CHUNK_UNITS / budget.units()));
        this.usual = settings.engine().answerer(budget);
        this.reduced = settings.engine().answerer(small);
        this.machinery = machinery;
        this.stats = stats;
        this.clock = clock;
    }

    /** Null in the retry lane, which solves nothing. */
    @Nullable
    Budget budget() {
        return lane == Lane.RETRY ? null : budget;
    }

    /** Lets the partitions take turns for a time slice. {@code isFinished} tells what needs no second pass. */
    void run(Backlog backlog, Predicate<Exchange> isFinished) {
        long start = clock.nanos();
        for (PartitionQueue queue = next(backlog); queue != null; queue = next(backlog)) {
            boolean full = backlog.sum(PartitionQueue::replyBytes) > MOST_REPLY_BYTES;
            if (full && backlog.any(PartitionQueue::hasFinished)) {
                // Sending makes room. Otherwise the replies wait behind costly requests, and only small ones are added.
                return;
            }
            boolean spent = full || clock.hasPassed(QUICK_TIME_SLICE, start);
            TopicPartition partition = queue.partition;
            queue.firstPass(chunk, requests -> turns.charge(partition, answer(requests, spent)));
            queue.advance(isFinished);
            if (lane != Lane.QUICK && (spent || clock.hasPassed(TIME_SLICE, start))) {
                return;
            }
        }
    }

    private @Nullable PartitionQueue next(Backlog backlog) {
        return turns.next(backlog.queues(), PartitionQueue::needsFirstPass);
    }

    /** Returns the work that it took. */
    private long answer(List<Exchange> requests, boolean spent) {
        if (lane == Lane.RETRY) {
            requests.forEach(exchange -> exchange.unpark(clock.epochMillis()));
            return requests.size();
        }
        long start = clock.nanos();
        List<byte @Nullable []> values = new ArrayList<>(requests.size());
        for (Exchange exchange : requests) {
            Response late = lane == Lane.QUICK ? null : Deadlines.refusal(exchange, clock);
            if (late != null && exchange.response() == null) {
                exchange.respond(late);
            }
            if (exchange.response() == null) {
                values.add(exchange.request().value());
            }
        }
        List<Response> responses = machinery
                .watchdog()
                .watch(
                        budget.units() * values.size(),
                        () -> hung(requests),
                        () -> (spent ? reduced : usual).apply(values));
        long ticks = 0;
        int next = 0;
        for (Exchange exchange : requests) {
            if (exchange.response() == null) {
                Response response = responses.get(next++);
                exchange.respond(response);
                ticks += response.ticks();
            }
        }
        stats.solved(requests.size(), clock.nanos() - start);
        return ticks / Allowance.TICKS_PER_UNIT;
    }

    /** A thread cannot be stopped, and this one is the loop's own. The partition's next owner finds the request. */
    private void hung(List<Exchange> requests) {
        ConsumerRecord<byte[], byte[]> first = requests.get(0).request();
        machinery
                .onHang()
                .accept(new Refusal(
                        "one of %d requests from topic %s, partition %d, offset %d hangs the engine; restart the worker to have it found and refused"
                                .formatted(requests.size(), first.topic(), first.partition(), first.offset())));
    }
}
