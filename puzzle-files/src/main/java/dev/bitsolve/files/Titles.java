package dev.bitsolve.files;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a line that holds no puzzle may look like. Any other line is refused, so that no puzzle is passed over. */
final class Titles {
    /** What tools write in place of a value. */
    private static final Pattern MISSING = Pattern.compile(
            "(?i)n/?a|nan|null|none|nil|\\\\N|<na>|missing|unknown|error|invalid|tbd|todo|\"\"|#n/a|#[a-z/0]{3,6}[!?]");

    private static final Pattern CELL = Pattern.compile("(?i)r\\d\\d?c\\d");
    static final Pattern RULE = Pattern.compile("(?i)(?<![a-z])(?:sudoku[ _-]?x|x[ _-]?sudoku|(?:sudoku[ _-]?)?(?:"
            + "diagonals?(?!.?sym)|killer|cages?|jigsaw|irregular|squiggly|regions|windoku|hyper|disjoint|colou?r(?=.?sudoku)"
            + "|anti[ _-]?(?:knight|king|queen)|knight'?s? move|thermo(?:meter)?s?|arrows?|kropki|sandwich|renban|whispers?"
            + "|(?:non[ _-]?)?consecutive|palindromes?|skyscrapers?|xv|even[ /_-]?odd|odd[ /_-]?even|greater[ _-]?than"
            + "|futoshiki|ken(?:ken|doku)|str8ts|samurai)(?:[ _-]?sudoku)?)s?(?![a-z])");

    static final Predicate<String> JIGSAW =
            whole("(?i)(?:(?:\\w++ )?(?:jigsaw|irregular|squiggly|regions)|sudokus?|[ _-])*+");

    /** The names of columns and JSON fields that hold a puzzle, likeliest first. */
    static final List<String> PUZZLE_FIELDS =
            List.of("puzzle", "puzzles", "quizzes", "quiz", "question", "board", "grid", "sudoku", "givens");

    static final Predicate<String> RULE_FIELD =
            whole("(?i)target|neighbou?rs|wrap|boxes|constraints|rules|variant|" + RULE);
    static final Predicate<String> NO_RULE =
            whole("(?i)|[1-9]{81}|false|no|0|plus|classic|standard|plain|normal|\\[]|" + MISSING);
    static final Predicate<String> ID = whole("(?=.*\\d)[\\w-]{1,64}");

    private static final Pattern NAME = Pattern.compile("|0|[\\p{L}#_][^/!]{0,40}");
    private static final Pattern PROSE = Pattern.compile("\\p{L}{2,20}");
    private static final Pattern CODE = Pattern.compile("[^_-]{30,}|.{60,}|(?:[a-zA-Z]{0,3}+\\d++){3,99}+[a-zA-Z]?");
    private static final Pattern ASCII_WORD = Pattern.compile("(?=.*\\p{Alnum})\\p{Graph}+");
    private static final Pattern NUMBER = Pattern.compile("\\d++");
    private static final int MOST_NUMBERS = 25;
    /** Long enough for a hash or a UUID. */
    private static final int LONGEST_CODE = 48;

    private Titles() {}

    private static Predicate<String> whole(String regex) {
        return Pattern.compile(regex).asMatchPredicate();
    }

    /** A title is words and a few numbers, with at most one short code among the words. */
    static boolean allow(String text) {
        List<String> words = Tokeniser.words(text);
        List<String> codes = words.stream().filter(Titles::isCode).toList();
        boolean prose = words.stream().anyMatch(PROSE.asMatchPredicate());
        return codes.size() <= (prose ? 1 : 0)
                && codes.stream().allMatch(code -> code.length() <= LONGEST_CODE)
                && NUMBER.matcher(text).results().count() <= MOST_NUMBERS
                && !isMissing(text.strip());
    }

    static boolean isMissing(String value) {
        return MISSING.matcher(value).matches();
    }

    static boolean namesCell(String text) {
        return CELL.matcher(text).find();
    }

    private static boolean isCode(String word) {
        boolean digits = word.length() >= 16 && 4 * Symbols.count(word, "0123456789.") >= word.length();
        return (digits || CODE.matcher(word).matches())
                && ASCII_WORD.matcher(word).matches()
                && !Symbols.isPicture(word);
    }

    /** Whether the fields could be a table's header. A title that a spreadsheet has padded has only a first one. */
    static boolean areNames(List<String> row) {
        return (row.size() <= 1 || !String.join("", row).equals(row.get(0)))
                && row.stream().allMatch(name -> NAME.matcher(name).matches() && !isMissing(name));
    }

    /** Whether a field with this name says that its puzzle has a rule, as {@code diagonal} under {@code kind} does. */
    static boolean isRule(String name, String field) {
        return !field.isEmpty()
                && Character.isLetter(field.charAt(0))
                && RULE.matcher(field.replace(":", "")).matches()
                && !name.matches("(?i)symmetry|difficulty|level");
    }

    /** The first word that names a rule of Sudoku, or nothing. */
    static String ruleIn(String text) {
        Matcher rule = RULE.matcher(text);
        return rule.find() ? rule.group() : "";
    }
}
