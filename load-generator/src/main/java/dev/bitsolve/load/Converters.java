package dev.bitsolve.load;

import dev.bitsolve.load.puzzles.Mix;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Flag values as people type them. */
final class Converters {
    private static final Pattern AMOUNT =
            Pattern.compile("((?:[1-9]\\d{0,2}(?:[,_]\\d{3}){1,3}|\\d{1,12})(?:\\.\\d{1,6})?)([km]?)(?:/s)?");

    private Converters() {}

    /** A number from 0 up, such as 2.5, 20,000, 20k or 1.5M. */
    static final class Amount implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            Matcher parts = AMOUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
            if (!parts.matches()) {
                throw new TypeConversionException("'" + text + "' is not an amount such as 500, 20k or 1.5M");
            }
            int zeros = parts.group(2).isEmpty() ? 0 : parts.group(2).equals("k") ? 3 : 6;
            return new BigDecimal(parts.group(1).replaceAll("[,_]", ""))
                    .movePointRight(zeros)
                    .doubleValue();
        }
    }

    static final class Count implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            double amount = new Amount().convert(text);
            if (amount < 1 || amount != Math.rint(amount)) {
                throw new TypeConversionException("'" + text + "' is not a whole number from 1 up");
            }
            return (long) amount;
        }
    }

    static final class MixText implements ITypeConverter<Mix> {
        @Override
        public Mix convert(String text) {
            try {
                return Mix.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
