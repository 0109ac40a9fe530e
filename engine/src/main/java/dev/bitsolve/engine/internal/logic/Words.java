package dev.bitsolve.engine.internal.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Cells, digits and units as a player writes them. */
public final class Words {
    private static final String[] KINDS = {"box", "row", "column"};
    private static final String SYMBOLS = "123456789ABCDEFGHIJKLMNOP";
    private static final int WIDEST = SYMBOLS.length();
    private static final String[] CELLS = IntStream.range(0, WIDEST * WIDEST)
            .mapToObj(cell -> "r" + (cell / WIDEST + 1) + "c" + (cell % WIDEST + 1))
            .toArray(String[]::new);

    /** Starts with the titles that cannot be spelt from the technique's name, and gathers the rest. */
    private static final Map<String, String> TITLES = new ConcurrentHashMap<>(Map.of(
            "pointing", "Pointing Group",
            "claiming", "Claiming Group",
            "direct-pointing", "Direct Pointing Group",
            "direct-claiming", "Direct Claiming Group",
            "two-string-kite", "Two-String Kite",
            "three-strong-links", "Chain of Three Strong Links",
            "four-strong-links", "Chain of Four Strong Links",
            "bug", "Bivalue Universal Grave",
            "aic", "Alternating Inference Chain",
            "forcing-chains", "Forcing Chain"));

    private Words() {}

    static String cell(int cell) {
        return cell(cell, 9);
    }

    public static String cell(int cell, int side) {
        return CELLS[cell / side * WIDEST + cell % side];
    }

    static String unit(int unit) {
        return KINDS[Units.kind(unit)] + " " + (unit % 9 + 1);
    }

    /** "rows 2, 5 and 8", for {@link Units#ROWS} and a mask of three. */
    static String lines(int firstUnit, int lines) {
        return KINDS[Units.kind(firstUnit)] + "s " + allDigits(lines);
    }

    static String allCells(CellSet cells) {
        return list(cells.toArray(), Words::cell, " and ");
    }

    static String anyCell(CellSet cells) {
        return list(cells.toArray(), Words::cell, " or ");
    }

    public static String allDigits(int digits) {
        return digits(digits, " and ");
    }

    public static String anyDigit(int digits) {
        return digits(digits, " or ");
    }

    public static String digits(int digits, String last) {
        return list(members(digits), bit -> SYMBOLS.substring(bit, bit + 1), last);
    }

    /** The bits that are set, lowest first. */
    public static int[] members(int set) {
        int[] members = new int[Integer.bitCount(set)];
        for (int rest = set, i = 0; rest != 0; rest &= rest - 1) {
            members[i++] = Integer.numberOfTrailingZeros(rest);
        }
        return members;
    }

    public static String capital(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** "X-Wing" for {@code x-wing}. */
    static String title(String technique) {
        return TITLES.computeIfAbsent(technique, Words::spellOut);
    }

    private static String spellOut(String technique) {
        StringBuilder title = new StringBuilder();
        for (String word : technique.split("-", -1)) {
            boolean letters = word.matches("[t-z]+");
            title.append(letters ? word.toUpperCase(Locale.ROOT) : capital(word))
                    .append(letters ? '-' : ' ');
        }
        return title.toString().strip().replace(" Of ", " of ");
    }

    /** The article goes by sound: "an X-Wing", "a Unique Loop". */
    public static String withArticle(String title) {
        return ("AEIOX".indexOf(title.charAt(0)) >= 0 ? "an " : "a ") + title;
    }

    static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** "r1c2 is 5". */
    static String is(int candidate) {
        return is(Candidate.at(candidate));
    }

    static String is(Candidate candidate) {
        return CELLS[candidate.row() * WIDEST + candidate.column()] + " is " + SYMBOLS.charAt(candidate.digit() - 1);
    }

    /** "r1c2 is not 5". */
    static String isNot(int candidate) {
        return cell(Candidate.cellOf(candidate)) + " is not " + Candidate.digitOf(candidate);
    }

    /** "r1c2 and r1c3 cannot be 4 or 5, and r2c2 cannot be 4": cells that lose the same digits go together. */
    static String ruledOut(List<Candidate> candidates) {
        Map<String, Integer> lost = new LinkedHashMap<>();
        for (Candidate each : candidates) {
            lost.merge(CELLS[each.row() * WIDEST + each.column()], Masks.bit(each.digit()), (a, b) -> a | b);
        }
        Map<Integer, List<String>> losers = new LinkedHashMap<>();
        lost.forEach((cell, digits) ->
                losers.computeIfAbsent(digits, key -> new ArrayList<>()).add(cell));
        List<String> clauses = new ArrayList<>();
        losers.forEach((digits, cells) -> clauses.add(list(cells, " and ") + " cannot be " + anyDigit(digits)));
        return list(clauses, ", and ");
    }

    public static String list(int[] items, IntFunction<String> name, String last) {
        String[] names = new String[items.length];
        Arrays.setAll(names, i -> name.apply(items[i]));
        return list(Arrays.asList(names), last);
    }

    /** The items with commas between them, but for {@code last} before the last. */
    public static String list(List<String> items, String last) {
        int end = items.size() - 1;
        return end < 1 ? String.join("", items) : String.join(", ", items.subList(0, end)) + last + items.get(end);
    }
}
