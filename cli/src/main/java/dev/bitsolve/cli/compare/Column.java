package dev.bitsolve.cli.compare;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * One figure of each row, defined once for every format.
 *
 * @param key its name in JSON and CSV
 * @param value NaN where the row has no such figure
 * @param always whether people are shown it even when it is zero or absent in every row
 */
record Column<T>(String key, String heading, int decimals, boolean always, ToDoubleFunction<T> value) {
    static <T> Column<T> always(String key, String heading, int decimals, ToDoubleFunction<T> value) {
        return new Column<>(key, heading, decimals, true, value);
    }

    static <T> Column<T> ifAny(String key, String heading, int decimals, ToDoubleFunction<T> value) {
        return new Column<>(key, heading, decimals, false, value);
    }

    /** Rounded down, so that a share is 100 only when nothing is missing. */
    Optional<BigDecimal> of(T row) {
        double figure = value.applyAsDouble(row);
        return Double.isNaN(figure)
                ? Optional.empty()
                : Optional.of(BigDecimal.valueOf(figure).setScale(decimals, RoundingMode.DOWN));
    }

    String shown(T row) {
        return of(row).map(figure -> String.format(Locale.ROOT, "%,." + decimals + "f", figure))
                .orElse("-");
    }
}
