package dev.bitsolve.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** Runs candidates in turn, round after round, so that a noisy machine treats them alike, and prints the spread. */
public final class Rounds {
    private final String title;
    private final String unit;
    private final Map<String, Callable<Double>> candidates = new LinkedHashMap<>();
    private final Map<String, List<Double>> figures = new HashMap<>();

    public Rounds(String title, String unit) {
        this.title = title;
        this.unit = unit;
    }

    /** Each call of {@code measure} is one round's figure. */
    public Rounds add(String name, Callable<Double> measure) {
        candidates.put(name, measure);
        figures.put(name, new ArrayList<>());
        return this;
    }

    /** Prints each candidate's median and range over the counted rounds. */
    public Rounds run(int warmUps, int rounds) throws Exception {
        List<String> order = new ArrayList<>(candidates.keySet());
        for (int round = -warmUps; round < rounds; round++) {
            for (String name : order) {
                double figure = requireNonNull(candidates.get(name)).call();
                System.err.printf("  %s %s: %s %s%n", round < 0 ? "warm-up" : "round", name, digits(figure), unit);
                if (round >= 0) {
                    of(name).add(figure);
                }
            }
            Collections.rotate(order, 1);
        }
        System.out.printf("%s, %s: median (range) of %d rounds%n", title, unit, rounds);
        candidates.keySet().forEach(name -> print(name, of(name)));
        return this;
    }

    /** Prints the median and range of the ratio within each round, if both took part. */
    public Rounds ratio(String over, String under) {
        return compare(over, " / ", under, (one, other) -> one / other);
    }

    /** The same for the difference. */
    public Rounds difference(String from, String less) {
        return compare(from, " - ", less, (one, other) -> one - other);
    }

    private Rounds compare(String first, String sign, String second, BinaryOperator<Double> by) {
        if (!figures.containsKey(first) || !figures.containsKey(second)) {
            return this;
        }
        print(
                first + sign + second,
                IntStream.range(0, of(first).size())
                        .mapToObj(round ->
                                by.apply(of(first).get(round), of(second).get(round)))
                        .toList());
        return this;
    }

    /** Whichever of these has the highest median. */
    public String highest(String... names) {
        return Collections.max(List.of(names), Comparator.comparingDouble(name -> median(of(name))));
    }

    /** The median time of so many calls, one after another. */
    public static double medianMillis(int calls, Callable<?> call) throws Exception {
        List<Double> millis = new ArrayList<>(calls);
        for (int i = 0; i < calls; i++) {
            long start = System.nanoTime();
            call.call();
            millis.add((System.nanoTime() - start) / 1e6);
        }
        return median(millis);
    }

    private List<Double> of(String name) {
        return requireNonNull(figures.get(name), name);
    }

    private static void print(String name, List<Double> values) {
        System.out.printf(
                "  %-48s %s (%s-%s)%n",
                name, digits(median(values)), digits(Collections.min(values)), digits(Collections.max(values)));
    }

    private static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    private static String digits(double value) {
        return String.format(Locale.ROOT, value >= 100 ? "%,.0f" : "%.3g", value);
    }
}
