package dev.bitsolve.cli.compare;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The figures of a summary, each defined once for every format: those of a method, then those of a technique. */
enum Column {
    SOLVED("solved", "solved", 0, Spread::sum),
    SHARE("solvedPercent", "solved %", 1, Spread::mean),
    IMPOSSIBLE("impossible", "impossible", 0, Spread::sum),
    STUCK("stuck", "stuck", 0, Spread::sum),
    OVER_BUDGET("gaveUp", "gave up", 0, Spread::sum),
    UNSUPPORTED("unsupported", "unsupported", 0, Spread::sum),
    MEDIAN("medianSteps", "median steps", 0, Spread::median),
    WORST("worstSteps", "worst", 0, Spread::worst),
    MEDIAN_TO_REFUTE("medianStepsToRefute", "median to refute", 0, Spread::median),
    WORST_TO_REFUTE("worstStepsToRefute", "worst", 0, Spread::worst),
    MEAN_GUESSES("meanGuesses", "mean guesses", 2, Spread::mean),
    WORST_GUESSES("worstGuesses", "worst", 0, Spread::worst),
    TIME("meanMicroseconds", "mean us", 2, nanos -> nanos.mean() / 1000),
    FIRED("fired", "fired", 0, Spread::sum),
    FIRED_IN("firedIn", "in puzzles", 0, Spread::sum),
    HARDEST("hardestIn", "hardest step in", 0, Spread::sum),
    NEEDED("stuckWithout", "stuck without it", 0, Spread::sum);

    /** Its name in JSON and CSV. */
    final String key;

    final String heading;
    private final int decimals;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final ToDoubleFunction<Spread> summary;

    Column(String key, String heading, int decimals, ToDoubleFunction<Spread> summary) {
        this.key = key;
        this.heading = heading;
        this.decimals = decimals;
        this.summary = summary;
    }

    /** Whether people are shown it even when it is zero or absent in every row. */
    boolean isAlwaysShown() {
        return compareTo(TIME) >= 0 || Set.of(SOLVED, SHARE, MEDIAN, WORST).contains(this);
    }

    /** NaN where the row has no such figure. */
    double value(Map<Column, Spread> row) {
        return summary.applyAsDouble(row.getOrDefault(this, new Spread(false)));
    }

    /** Rounded down, so that a share is 100 only when nothing is missing. */
    Optional<BigDecimal> rounded(double figure) {
        return Double.isNaN(figure)
                ? Optional.empty()
                : Optional.of(BigDecimal.valueOf(figure).setScale(decimals, RoundingMode.DOWN));
    }

    String shown(double figure) {
        return rounded(figure)
                .map(value -> String.format(Locale.ROOT, "%,." + decimals + "f", value))
                .orElse("-");
    }
}
