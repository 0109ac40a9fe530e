package dev.bitsolve.files;

import static dev.bitsolve.files.Symbols.all;
import static dev.bitsolve.files.Symbols.count;

import dev.bitsolve.files.Row.Aside;
import dev.bitsolve.files.Row.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes text as a row. Its cells are its fields, or else its longest stretch of like words made of cells. It is surely
 * a row if two thirds of those are symbols of a puzzle. Brackets, quotes, commas and bars are punctuation.
 */
final class Tokeniser {
    static final String BARS = "|!│┃║‖";

    private static final String PUNCTUATION = " \t\f,;:=&<>()[]{}\"'`“”‘’" + BARS;
    private static final int LONGEST_TEXT_KEPT = 1000;

    private static final Pattern BAR = Pattern.compile("[|│┃║]");
    private static final Pattern OUTER_BARS = Pattern.compile("^\\s*+[|│┃║]|[|│┃║]\\s*+$");
    /** The walls between two rows, which in a jigsaw have gaps and bars among them. */
    private static final Pattern RULING = Pattern.compile("(?=.*(?:\\+-|-\\+|[─━═]))[ +|\\u2500-\\u257F-]++");
    /** Groups of cells, as in {@code 12 .. 56}, but not NumPy's {@code 1. 0.}. Numbers above 9 come in longer rows. */
    private static final Pattern PAIRS = Pattern.compile(
            "(?!(?:[01]\\. )++$|(?:\\d\\. ){4,}+$)(?:(?:(?!-1|on|NA)\\S\\S |\\d\\d\\. ){1,8}|(?:\\S\\S? ){1,3}(?<![01]\\. ))");
    /** Letters with no sign that names a light, of which many stand twice in a row, as in a map of regions. */
    private static final Pattern DOUBLED = Pattern.compile("([a-zA-Z&&[^xXoO]])(?=\\1)");

    private static final Pattern DRAWN_ROW = Pattern.compile("(?i)(?=.*x)(?=.*o)[xo]{3,}+|\\.{4,}+");
    private static final Pattern THREE_LETTERS = Pattern.compile("[\\p{L}&&[^xXbwBW]]{3}");

    private Tokeniser() {}

    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer split = new StringTokenizer(text, PUNCTUATION); split.hasMoreTokens(); ) {
            words.add(split.nextToken());
        }
        return words;
    }

    static boolean even(List<String> words) {
        return words.stream().allMatch(word -> word.length() == words.get(0).length());
    }

    /** @param cut what was cut from the line already */
    static Row row(long line, String text, Aside cut) {
        List<String> all = words(text);
        String kept = text.substring(0, Math.min(text.length(), LONGEST_TEXT_KEPT));
        if (RULING.matcher(kept).matches()) {
            return new Row(line, kept, all, String.join("", all), Kind.RULING, cut, null);
        }
        boolean marks = PencilMarks.isRow(all);
        String fields = marks ? Symbols.ofWords(all) : fields(text);
        List<String> words = fields.isEmpty() ? stretch(all) : all;
        String cells = fields.isEmpty() ? cells(words) : fields;
        Aside aside = cut;
        if (words.size() < all.size()) {
            aside = !words.get(0).equals(all.get(0)) ? Aside.TITLE : cut == Aside.NONE ? Aside.NOTE : cut;
        }
        boolean sure = marks || (isRow(words, cells, text) && (aside == Aside.NONE || isLong(words, cells, aside)));
        // Asterisks are a break in prose, and not the ruling of a table.
        boolean gap = cells.isBlank() ? !text.contains("=") : text.strip().startsWith("#") || all(text, "* ");
        boolean worded = aside != Aside.NONE || text.chars().anyMatch(Character::isLetterOrDigit);
        Kind kind = sure ? Kind.CELLS : gap ? Kind.GAP : worded ? Kind.TITLE : Kind.RULING;
        return new Row(line, kept, words.size() > 625 ? List.of() : words, cells, kind, aside, null);
    }

    /** The cells of a spreadsheet's row, in which an empty field counts; empty if the text is no such row. */
    private static String fields(String text) {
        String separator = Stream.of(";", ",", "\t")
                .filter(one -> count(text, one) > 1)
                .findFirst()
                .orElse("");
        boolean bars = separator.isEmpty();
        String[] fields = bars ? BAR.split(OUTER_BARS.matcher(text).replaceAll(""), -1) : text.split(separator, -1);
        List<String> held =
                Stream.of(fields).map(field -> String.join(" ", words(field))).toList();
        String cells = Symbols.ofWords(held);
        int unreadable = count(cells, "" + Symbols.UNREADABLE);
        int written = count(cells, "0123456789" + Symbols.COLOURS + Symbols.BOOLEANS);
        boolean damaged = !bars && (written >= 2 * unreadable || (written > 0 && count(cells, " ") > 2));
        if (fields.length < 3 || (unreadable > 0 && !damaged) || (even(held) && arePairs(held))) {
            return "";
        }
        // Where blanks are written out, or there are none, a last empty field is only a closing separator.
        String before = cells.substring(0, cells.length() - 1);
        boolean closing = cells.indexOf(Symbols.EMPTY) == before.length();
        return closing && (!Symbols.states(before).isEmpty() || count(before, "0.?") > 0) ? before : cells;
    }

    private static String cells(List<String> words) {
        if (words.stream().allMatch(Symbols::isOneCell) && !arePairs(words)) {
            return Symbols.ofWords(words);
        }
        // A sign outside the basic plane, such as an emoji, is one cell.
        StringBuilder cells = new StringBuilder();
        String.join("", words).replace("\uFE0F", "").codePoints().forEach(point -> cells.append((char) point));
        return cells.toString();
    }

    private static boolean arePairs(List<String> words) {
        return words.size() < 9 && PAIRS.matcher(String.join(" ", words) + " ").matches();
    }

    /** How many characters of the text are cells. */
    static int cellsIn(String text) {
        return words(text).stream()
                .filter(Tokeniser::holdsCells)
                .mapToInt(String::length)
                .sum();
    }

    /** The words that are cells, without a label before them or a note after them; all if none is. */
    private static List<String> stretch(List<String> words) {
        List<String> held = words.stream().filter(Tokeniser::holdsCells).toList();
        // Something else in the midst of cells, or one sign among single cells, is damage and not a note.
        boolean enclosed = held.size() > 1 && holdsCells(words.get(0)) && holdsCells(words.get(words.size() - 1));
        boolean whole = (enclosed && even(held)) || words.stream().allMatch(Symbols::isOneCell);
        if (whole || held.isEmpty() || held.size() == words.size() || isLettered(words, String.join("", words))) {
            return words;
        }
        List<String> longest = List.of();
        for (int from = 0, to = 1; from < words.size(); from = to++) {
            int size = size(words.get(from));
            while (to < words.size() && size(words.get(to)) == size) {
                to++;
            }
            boolean longer = longest.isEmpty() || (to - from) * size > longest.size() * size(longest.get(0));
            if (longer && words.subList(from, to).stream().anyMatch(Tokeniser::holdsCells)) {
                longest = words.subList(from, to);
            }
        }
        return longest;
    }

    /** How many cells a word stands for. */
    private static int size(String word) {
        return word.length() != 2 && Symbols.isOneCell(word) ? 1 : holdsCells(word) ? word.length() : 0;
    }

    private static boolean holdsCells(String word) {
        return (word.length() > 1 && Symbols.isOneCell(word))
                || 3 * Math.max(count(word, Symbols.SUDOKU), count(word, Symbols.COLOURS)) >= 2 * word.length()
                || !Symbols.states(word).isEmpty()
                || isLettered(List.of(word), word);
    }

    /** Whether the cells are a row, perhaps a damaged one, whatever stands above and below them. */
    private static boolean isRow(List<String> words, String cells, String text) {
        String written = cells.replace(" ", "");
        if (written.isEmpty() || isLettered(words, cells)) {
            return cells.length() > 3 || count(text, BARS) > 1;
        }
        if (Symbols.isPicture(written)) {
            String states = Symbols.states(written);
            return (written.length() > 2 && !states.contains("-") && count(states, written) == 2)
                    || DRAWN_ROW.matcher(written).matches()
                    || (words.size() > 1
                            && written.length() > 3
                            && all(written, count(text, ",|") > 1 ? "_xX?#" : "_xX?"));
        }
        long symbols = written.chars().filter(cell -> Symbols.number(cell) >= 0).count()
                + count(written, Symbols.COLOURS + Symbols.BOOLEANS);
        return symbols > 0
                && 3 * (symbols + count(written, Symbols.BLANKS)) >= 2L * written.length()
                && (even(words) || !THREE_LETTERS.matcher(written).find());
    }

    /** Words beside a short number are more often a title than a row. */
    private static boolean isLong(List<String> words, String cells, Aside aside) {
        int width = cells.length();
        int longestNumber = !all(cells, Symbols.LIGHTS) ? 2 : aside == Aside.TITLE ? 8 : 4;
        boolean shaped = (words.size() > 3 && width == words.size()) || (even(words) && width == 9) || width >= 16;
        return (shaped || (!Symbols.states(cells).isEmpty() && width > longestNumber))
                && (width == 81 || !all(cells, "."));
    }

    /** Whether these letters are no word: they repeat as the names of regions do, or are digits of a large Sudoku. */
    private static boolean isLettered(List<String> words, String cells) {
        int side = cells.length() > 25 ? Symbols.side(cells.length()) : cells.length();
        if (side < 4 || side > 25 || !even(words) || all(cells, Symbols.SUDOKU) || all(cells, Symbols.COLOURS)) {
            return false;
        }
        int last = side - (count(cells, "123456789") > 0 ? 9 : 0);
        int[] letters =
                cells.chars().filter(cell -> Symbols.SUDOKU.indexOf(cell) < 0).toArray();
        int first = Character.isUpperCase(letters[0]) ? 'A' : 'a';
        boolean digits = side > 9 && IntStream.of(letters).allMatch(letter -> letter >= first && letter < first + last);
        boolean oneCase = cells.chars().allMatch(letter -> letter >= first && letter < first + 26);
        return (oneCase && 3 * DOUBLED.matcher(cells).results().count() > cells.length())
                || (digits
                        && (letters.length < cells.length()
                                || cells.chars().distinct().count() >= 16));
    }
}
