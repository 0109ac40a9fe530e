package dev.bitsolve.client;

import dev.bitsolve.client.Unsent.Pending;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.BatchRequest;
import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.jspecify.annotations.Nullable;

/**
 * Any number of puzzles, sent in batches at the pace of the fleet. About a second of work waits in Kafka, and the rest
 * here. No puzzle's reply depends on its neighbours in a batch: one that they crowded out is sent again. The job fails
 * when no reply at all comes for a whole timeout, or Kafka refuses it; replies that came before then stand. Thread-safe.
 */
public final class Job implements AutoCloseable {
    /** Sends one record, which workers are not to start on after {@code lease}. */
    interface Sender {
        CompletableFuture<byte[]> send(byte[] request, Duration lease);
    }

    private static final class Batch {
        final List<Pending> puzzles;
        final BatchRequest requests;
        final JobWindow.Ticket ticket;
        volatile @Nullable CompletableFuture<byte[]> call;

        Batch(List<Pending> puzzles, BatchRequest requests, JobWindow.Ticket ticket) {
            this.puzzles = puzzles;
            this.requests = requests;
            this.ticket = ticket;
        }
    }

    private final Sender sender;
    private final LongSupplier nanoTime;
    private final long timeoutNanos;

    // Guarded by this. Futures are completed, and records sent, outside the lock.
    private final JobWindow window;
    private final BatchSize batchSize;
    private final Unsent unsent = new Unsent();
    private final Set<Batch> inFlight = new HashSet<>();
    private long progressAt;
    private boolean sending;
    private @Nullable Throwable failure;

    Job(Sender sender, BatchSize batchSize, Duration timeout, LongSupplier nanoTime) {
        this.sender = sender;
        this.nanoTime = nanoTime;
        timeoutNanos = timeout.toNanos();
        window = new JobWindow(nanoTime.getAsLong());
        this.batchSize = batchSize;
    }

    /**
     * Adds puzzles to the job, and gives the future of each one's reply. The job holds them until they are answered, so
     * to bound memory, wait for earlier replies before adding many more, as {@link BitsolveClient#stream} does.
     */
    public List<CompletableFuture<Reply>> submit(List<Request> requests) {
        List<CompletableFuture<Reply>> replies = new ArrayList<>(requests.size());
        synchronized (this) {
            if (failure != null) {
                return Collections.nCopies(requests.size(), CompletableFuture.failedFuture(failure));
            }
            if (unsent.size() == 0 && inFlight.isEmpty()) {
                progressAt = nanoTime.getAsLong();
            }
            requests.forEach(request -> replies.add(unsent.add(request)));
        }
        sendWhatFits();
        return replies;
    }

    /** Cancels the replies that have not come. Workers drop what is left in Kafka within seconds. */
    @Override
    public void close() {
        fail(new CancellationException("the job is closed"));
    }

    /** One thread sends at a time. Any other leaves its share to that one, which looks again before it stops. */
    private void sendWhatFits() {
        synchronized (this) {
            if (sending) {
                return;
            }
            sending = true;
        }
        try {
            for (List<Batch> next = nextBatches(); !next.isEmpty(); next = nextBatches()) {
                next.forEach(this::send);
            }
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    private synchronized List<Batch> nextBatches() {
        int size = Math.min(unsent.size(), batchSize.within(window.limit()));
        if (size == 0 || !window.admits(size)) {
            sending = false;
            return List.of();
        }
        List<Pending> next = unsent.take(size);
        List<Batch> batches = new ArrayList<>();
        int from = 0;
        for (BatchRequest alike :
                BatchRequest.split(next.stream().map(Pending::request).toList(), size)) {
            int count = alike.requests().size();
            batches.add(new Batch(next.subList(from, from + count), alike, window.take(count, nanoTime.getAsLong())));
            from += count;
        }
        inFlight.addAll(batches);
        return batches;
    }

    private void send(Batch batch) {
        Request request = batch.puzzles.size() == 1 ? batch.puzzles.get(0).request() : batch.requests.toRequest();
        CompletableFuture<byte[]> call = sender.send(request.toJson(), Duration.ofNanos(batch.ticket.leaseNanos()));
        batch.call = call;
        var unused = call.whenComplete((reply, cause) -> {
            try {
                if (cause == null) {
                    replied(batch, Reply.parse(reply));
                } else {
                    unanswered(batch, cause);
                }
            } catch (IllegalArgumentException e) {
                fail(new KafkaException(e.getMessage(), e));
            } catch (RuntimeException | Error e) {
                fail(e);
            }
            sendWhatFits();
        });
        if (hasFailed()) {
            call.cancel(false);
        }
    }

    private void replied(Batch batch, Reply whole) {
        if (has(whole, ErrorCodes.EXPIRED)) {
            expired(batch);
            return;
        }
        int size = batch.puzzles.size();
        List<Reply> replies = size == 1 ? List.of(whole) : batch.requests.repliesTo(whole);
        BitSet crowded = crowdedOut(replies);
        synchronized (this) {
            if (!inFlight.remove(batch)) {
                return;
            }
            progressAt = nanoTime.getAsLong();
            if (crowded.isEmpty()) {
                window.answered(batch.ticket, progressAt);
                batchSize.fitted(size);
            } else {
                sendAgain(batch, crowded, has(whole, ErrorCodes.REPLY_TOO_LARGE));
            }
        }
        for (int i = crowded.nextClearBit(0); i < size; i = crowded.nextClearBit(i + 1)) {
            batch.puzzles.get(i).reply().complete(replies.get(i));
        }
    }

    /** The results that might have been better in a request of their own. */
    private static BitSet crowdedOut(List<Reply> replies) {
        BitSet crowded = new BitSet();
        for (int i = replies.size() - 1; i >= 0 && replies.size() > 1; i--) {
            Reply reply = replies.get(i);
            // The first has the whole budget. A count that is cut short uses up the rest, so it is the last result.
            boolean last = i == replies.size() - 1 || crowded.get(i + 1);
            crowded.set(
                    i,
                    reply.status() == Status.GAVE_UP
                            || has(reply, ErrorCodes.TOO_LARGE)
                            || (i > 0 && reply.answer() instanceof Answer.Presses presses && !presses.optimal())
                            || (i > 0 && last && Boolean.FALSE.equals(reply.get("exact"))));
        }
        return crowded;
    }

    /** The first goes alone, since it may be the costly one. Every other gets a smaller batch than it had. */
    private void sendAgain(Batch batch, BitSet crowded, boolean tooLarge) {
        int size = batch.puzzles.size();
        int undone = crowded.cardinality();
        int fitting = Math.max(1, tooLarge ? size / 2 : (size - undone) / 2);
        if (undone == 1 || tooLarge) {
            window.answered(batch.ticket, progressAt);
        } else {
            window.overran(batch.ticket, size - undone, progressAt);
        }
        if (undone > 1) {
            batchSize.overflowed(fitting);
        }
        crowded.stream().forEach(i -> {
            boolean alone = i == crowded.nextSetBit(0) && !tooLarge;
            unsent.putBack(batch.puzzles.get(i).inBatchesOf(alone ? 1 : size / 2));
        });
    }

    private void expired(Batch batch) {
        synchronized (this) {
            if (!isStalled()) {
                if (takeBack(batch)) {
                    window.expired(batch.ticket, nanoTime.getAsLong());
                }
                return;
            }
        }
        fail(new TimeoutException("no reply within " + timeoutNanos / 1_000_000
                + " ms; the workers are busy with other requests, and reached this job's too late"));
    }

    private void unanswered(Batch batch, Throwable cause) {
        if (cause instanceof RecordTooLargeException) {
            Answer.Problem refusal =
                    new Answer.Problem(Status.INVALID, ErrorCodes.TOO_LARGE, String.valueOf(cause.getMessage()));
            replied(batch, Reply.to(batch.puzzles.get(0).request(), refusal));
            return;
        }
        synchronized (this) {
            if (cause instanceof TimeoutException && !isStalled()) {
                if (takeBack(batch)) {
                    window.release(batch.ticket);
                }
                return;
            }
        }
        fail(cause);
    }

    private boolean isStalled() {
        return nanoTime.getAsLong() - progressAt >= timeoutNanos;
    }

    private boolean takeBack(Batch batch) {
        boolean wanted = inFlight.remove(batch);
        if (wanted) {
            batch.puzzles.forEach(unsent::putBack);
        }
        return wanted;
    }

    private synchronized boolean hasFailed() {
        return failure != null;
    }

    private void fail(Throwable cause) {
        List<Batch> sent;
        List<Pending> open = new ArrayList<>();
        synchronized (this) {
            failure = Objects.requireNonNullElse(failure, cause);
            sent = List.copyOf(inFlight);
            sent.forEach(batch -> open.addAll(batch.puzzles));
            open.addAll(unsent.takeAll());
            inFlight.clear();
        }
        for (Batch batch : sent) {
            Optional.ofNullable(batch.call).ifPresent(call -> call.cancel(false));
        }
        open.forEach(puzzle -> puzzle.reply().completeExceptionally(cause));
    }

    private static boolean has(Reply reply, String code) {
        return reply.problem().filter(problem -> problem.code().equals(code)).isPresent();
    }
}
