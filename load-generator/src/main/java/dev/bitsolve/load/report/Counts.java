package dev.bitsolve.load.report;

import java.util.Collection;

/**
 * What became of some requests.
 *
 * @param sent requests handed to Kafka, less those whose sending failed
 * @param answered requests with at least one reply, right or wrong
 * @param wrong replies, first or repeated, that failed their check
 * @param unproved first replies with a claim that was too costly to test
 * @param duplicates replies after a request's first
 * @param latencyMs of first replies, warm-up left out
 */
public record Counts(
        long sent,
        long answered,
        long wrong,
        long missing,
        long duplicates,
        long unproved,
        long failedSends,
        Latency latencyMs) {
    public static Counts sum(Collection<Counts> parts) {
        return parts.stream().reduce(new Counts(0, 0, 0, 0, 0, 0, 0, Latency.NONE), Counts::plus);
    }

    Counts plus(Counts other) {
        return new Counts(
                sent + other.sent,
                answered + other.answered,
                wrong + other.wrong,
                missing + other.missing,
                duplicates + other.duplicates,
                unproved + other.unproved,
                failedSends + other.failedSends,
                latencyMs.plus(other.latencyMs));
    }
}
