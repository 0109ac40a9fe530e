package dev.bitsolve.cli.compare;

import java.util.Map;
import java.util.TreeMap;

/** Whole numbers, kept as how often each came, so that a long file takes no more memory. With none, every figure is NaN. */
final class Spread {
    private final TreeMap<Long, Long> times = new TreeMap<>();
    private long count;
    private double sum;

    void add(long value) {
        times.merge(value, 1L, Long::sum);
        count++;
        sum += (double) value;
    }

    /** Of two middle values, the lower. */
    double median() {
        long seen = 0;
        for (Map.Entry<Long, Long> entry : times.entrySet()) {
            seen += entry.getValue();
            if (2 * seen >= count) {
                return entry.getKey().doubleValue();
            }
        }
        return Double.NaN;
    }

    double mean() {
        return sum / (double) count;
    }

    double worst() {
        return count == 0 ? Double.NaN : times.lastKey().doubleValue();
    }
}
