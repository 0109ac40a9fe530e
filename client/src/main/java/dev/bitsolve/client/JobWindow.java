package dev.bitsolve.client;

import java.time.Duration;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * How many of a job's puzzles may wait in Kafka at once: about a second of the fleet's work. Not thread-safe.
 *
 * <p>As in TCP Vegas and Netflix's concurrency-limits, latency is the signal. It also holds the wait behind other jobs,
 * and a job that shrank for their sake would starve. So once the latency is over the target, the window is doubled or
 * halved each round, and the change in latency tells how much of it is this job's own work. Each job keeps the same
 * time's worth of work waiting, which is what shares the fleet evenly between cheap and costly puzzles.
 */
final class JobWindow {
    /** One request on its way. {@code round} is -1 if the window was not full, so that its latency says nothing. */
    record Ticket(int puzzles, long sentAt, long round, long leaseNanos, long answeredBefore) {}

    /** Enough for a small job to go out at once. If these are costly, the lease takes most of them back. */
    static final int FIRST = 32;

    static final int MOST = 32_000;

    private static final double TARGET = 1e9;
    private static final double MEMORY = 0.85;
    private static final int FASTEST_GROWTH = 16;

    /** Two jobs that stepped in time with each other would each take the other's steps for its own. */
    private static final double CHANCE_OF_NO_STEP = 0.25;

    private static final long SHORTEST_LEASE = Duration.ofSeconds(2).toNanos();
    private static final long LONGEST_LEASE = Duration.ofDays(7).toNanos();

    private final RandomGenerator random;
    private int limit = FIRST;
    private int inFlight;
    private long answered;
    /** The best pace that the first window showed. Its slower requests may only have stood behind another job. */
    private int firstPace;

    private long lease = SHORTEST_LEASE;
    private long round;
    private long sampled;
    private double latencySum;
    private int earlierLimit = FIRST;
    private double earlierLatency;
    // A least-squares fit of the steps in latency to those in the window, in which older steps count less.
    private double sumOfProducts;
    private double sumOfSquares;

    JobWindow(long seed) {
        random = new SplittableRandom(seed);
    }

    int limit() {
        return limit;
    }

    boolean admits(int puzzles) {
        return inFlight == 0 || inFlight + puzzles <= limit;
    }

    /** The ticket's lease is how long the request may wait for a worker, who after that drops it unsolved. */
    Ticket take(int puzzles, long now) {
        inFlight += puzzles;
        return new Ticket(puzzles, now, 8L * inFlight > 7L * limit ? round : -1, lease, answered);
    }

    /** The request has no reply, or one that says nothing about the pace. */
    void release(Ticket ticket) {
        inFlight -= ticket.puzzles();
    }

    void answered(Ticket ticket, long now) {
        release(ticket);
        answered += ticket.puzzles();
        boolean first = ticket.answeredBefore() == 0;
        firstPace = first ? Math.max(firstPace, paceSince(ticket, now)) : firstPace;
        if (first && now - ticket.sentAt() > TARGET / 2) {
            // The first replies are slow, so the first window may have been a bad guess.
            restartAt(Math.min(FIRST, firstPace));
        } else if (ticket.round() == round) {
            sampled += ticket.puzzles();
            latencySum += (double) (now - ticket.sentAt()) * ticket.puzzles();
            if (sampled >= Math.max(2, limit)) {
                endRound(Math.max(1, latencySum / sampled));
            }
        }
    }

    /**
     * A lease ran out. Behind this job's own work, the window was too large. Otherwise the lease was too short for the
     * others' work, or for a worker whose clock is ahead.
     */
    void expired(Ticket ticket, long now) {
        if (answered > ticket.answeredBefore()) {
            overran(ticket, 0, now);
        } else {
            release(ticket);
            lease = Math.max(lease, Math.min(LONGEST_LEASE, 2 * ticket.leaseNanos()));
        }
    }

    /** Only so many of the request's puzzles were done, because there was too much work ahead of the others. */
    void overran(Ticket ticket, int done, long now) {
        release(ticket);
        answered += done;
        restartAt(Math.min(limit, Math.max(ticket.answeredBefore() == 0 ? firstPace : 0, paceSince(ticket, now))));
    }

    /** The puzzles that were answered in each second since the request was sent. */
    private int paceSince(Ticket ticket, long now) {
        return (int) Math.ceil((answered - ticket.answeredBefore()) * TARGET / Math.max(1, now - ticket.sentAt()));
    }

    private void restartAt(int newLimit) {
        startRound(newLimit);
        earlierLimit = limit;
        sumOfProducts = 0;
        sumOfSquares = 0;
    }

    private void endRound(double latency) {
        double step = limit - earlierLimit;
        sumOfProducts = MEMORY * sumOfProducts + step * (latency - earlierLatency);
        sumOfSquares = MEMORY * sumOfSquares + step * step;
        double factor =
                latency < TARGET ? Math.max(2, Math.min(FASTEST_GROWTH, TARGET / latency)) : factorUnderLoad(latency);
        earlierLimit = limit;
        earlierLatency = latency;
        lease = Math.max(Math.max(SHORTEST_LEASE, lease / 2), (long) (3 * latency));
        startRound((int) Math.ceil(limit * factor));
    }

    private double factorUnderLoad(double latency) {
        if (limit == 1 || 32 * sumOfSquares < (double) limit * limit) {
            // There is no slope to go by yet, and a step is needed to find one.
            return limit == 1 || latency < 1.5 * TARGET ? 2 : 0.5;
        }
        double ownWork = sumOfProducts / sumOfSquares * limit;
        return random.nextDouble() < CHANCE_OF_NO_STEP ? 1 : ownWork > TARGET ? 0.5 : 2;
    }

    private void startRound(int newLimit) {
        limit = Math.max(1, Math.min(MOST, newLimit));
        round++;
        sampled = 0;
        latencySum = 0;
    }
}
