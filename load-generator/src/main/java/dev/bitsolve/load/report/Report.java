package dev.bitsolve.load.report;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A measurement with its verdict.
 *
 * @param failures why the run did not pass, a sentence each
 * @param search the steps of {@code --find-max}, of which {@code measurement} is the best
 */
public record Report(
        Measurement measurement,
        List<String> failures,
        @Nullable Search search) {
    /** What a run must reach, besides having nothing wrong, missing or unsent. */
    public record Thresholds(
            @Nullable Duration maxP99, @Nullable Double minRate) {}

    public static Report judge(Measurement measurement, Thresholds thresholds, @Nullable Search search) {
        Counts total = measurement.total();
        List<String> failures = new ArrayList<>();
        if (total.wrong() > 0) {
            failures.add("Wrong replies: " + Figures.count(total.wrong()) + ".");
        }
        if (total.missing() > 0) {
            failures.add("Requests with no reply: " + Figures.count(total.missing()) + ".");
        }
        if (total.failedSends() > 0) {
            failures.add("Requests that Kafka did not accept, through no fault of a worker: "
                    + Figures.count(total.failedSends()) + ".");
        }
        if (search != null && search.maxRate() == 0) {
            failures.add("The search found no rate that holds.");
        } else if (thresholds.maxP99() != null) {
            double limit = thresholds.maxP99().toNanos() / 1e6;
            if (total.latencyMs().count() == 0) {
                failures.add("No latency was measured, so --max-p99 is not met.");
            } else if (total.latencyMs().p99Exceeds(limit)) {
                failures.add("p99 is " + total.latencyMs().shown(99) + "; --max-p99 is " + Figures.millis(limit) + ".");
            }
        }
        double rate = search == null ? measurement.perSecond() : (double) search.maxRate();
        if (thresholds.minRate() != null && rate < thresholds.minRate()) {
            failures.add("The rate is " + Figures.rate(rate) + " a second; --min-rate is "
                    + Figures.rate(thresholds.minRate()) + ".");
        }
        return new Report(measurement, failures, search);
    }

    public boolean passed() {
        return failures.isEmpty();
    }
}
