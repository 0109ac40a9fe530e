package dev.bitsolve.load.run;

import dev.bitsolve.load.report.Figures;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * What one run is to do. It ends after {@code count} requests or after {@code duration}, whichever is first.
 *
 * @param warmUp the first part of the run, whose replies are checked but kept out of the rate and the latency
 * @param timeout how long to wait for the last replies
 */
public record Plan(
        Shape shape, long count, Duration duration, Duration warmUp, Duration timeout, Keys keys, boolean sendOnly) {
    public static final long ANY_COUNT = Long.MAX_VALUE;
    public static final Duration ANY_DURATION = Duration.ofDays(36_500);

    Plan at(long steadyRate) {
        return new Plan(new Shape.Steady((double) steadyRate), count, duration, warmUp, timeout, keys, sendOnly);
    }

    Map<String, String> describe() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("shape", shape.describe());
        settings.put("length", count == ANY_COUNT ? Figures.duration(duration) : Figures.count(count) + " requests");
        settings.put("warm-up", Figures.duration(warmUp));
        settings.put("timeout", Figures.duration(timeout));
        settings.put("keys", keys.name().toLowerCase(Locale.ROOT));
        return settings;
    }
}
