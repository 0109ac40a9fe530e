package dev.bitsolve.load.puzzles;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Kinds of request and their shares, as in {@code flip=9,sudoku=1}. */
public record Mix(String text, List<Share> shares) {
    private static final Pattern PART = Pattern.compile("([^=:]+)(?:[=:](\\d{1,9}(?:\\.\\d{1,6})?)%?)?");
    private static final int LONGEST_ROUND = 1_000_000;

    /** {@code weight} requests of each round are of this kind. */
    record Share(Kind kind, int weight) {}

    /** Throws {@link IllegalArgumentException} with a message for people. */
    public static Mix parse(String text) {
        String tidy = text.strip().toLowerCase(Locale.ROOT).replaceAll("\\s*([=:])\\s*", "$1");
        Map<String, Long> millionths = new LinkedHashMap<>();
        for (String part : tidy.split("[,;\\s]+", -1)) {
            Matcher fields = PART.matcher(part);
            if (fields.matches()) {
                BigDecimal weight = new BigDecimal(Objects.requireNonNullElse(fields.group(2), "1"));
                if (millionths.put(fields.group(1), weight.movePointRight(6).longValue()) != null) {
                    throw new IllegalArgumentException(fields.group(1) + " is named twice");
                }
            } else if (!part.isEmpty()) {
                throw new IllegalArgumentException("'" + part + "' is not a kind and its weight, such as flip=9");
            }
        }
        return new Mix(tidy, inLowestTerms(millionths));
    }

    private static List<Share> inLowestTerms(Map<String, Long> weights) {
        long unit = weights.values().stream()
                .map(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .longValue();
        if (unit == 0) {
            throw new IllegalArgumentException("a mix needs a kind with a weight above 0, such as flip=1");
        }
        if (weights.values().stream().mapToLong(weight -> weight / unit).sum() > LONGEST_ROUND) {
            throw new IllegalArgumentException("the weights are finer than one part in a million");
        }
        return weights.entrySet().stream()
                .map(entry -> new Share(Kind.named(entry.getKey()), (int) (entry.getValue() / unit)))
                .filter(share -> share.weight() > 0)
                .toList();
    }

    /** The fraction of the requests that are of the kind {@code slow}. */
    public double slowShare() {
        double round = shares.stream().mapToInt(Share::weight).sum();
        return shares.stream()
                .filter(share -> share.kind().name().equals(Kind.SLOW))
                .mapToDouble(share -> share.weight() / round)
                .sum();
    }
}
