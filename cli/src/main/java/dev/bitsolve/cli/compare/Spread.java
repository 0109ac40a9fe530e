package dev.bitsolve.cli.compare;

import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;

/**
 * Whole numbers, in memory that does not grow with a long file. With none, every figure but the sum is NaN.
 */
final class Spread {
    /** How often each number came. Empty unless the median is wanted, because times are nearly all different. */
    private final TreeMap<Long, Long> times = new TreeMap<>();

    private final boolean withMedian;
    private final LongSummaryStatistics totals = new LongSummaryStatistics();

    Spread(boolean withMedian) {
        this.withMedian = withMedian;
    }

    void add(long value) {
        totals.accept(value);
        if (withMedian) {
            times.merge(value, 1L, Long::sum);
        }
    }

    /** Of two middle values, the lower. */
    double median() {
        long seen = 0;
        for (Map.Entry<Long, Long> entry : times.entrySet()) {
            seen += entry.getValue();
            if (2 * seen >= totals.getCount()) {
                return entry.getKey().doubleValue();
            }
        }
        return Double.NaN;
    }

    double sum() {
        return (double) totals.getSum();
    }

    double mean() {
        return sum() / (double) totals.getCount();
    }

    double worst() {
        return totals.getCount() == 0 ? Double.NaN : (double) totals.getMax();
    }
}
