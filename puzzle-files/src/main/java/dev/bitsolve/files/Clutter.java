package dev.bitsolve.files;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off a line what could be mistaken for cells: comments, dates, numbering and program text. */
final class Clutter {
    /** A word of hashes and dots is a row of a picture, {@code #REF!} a spreadsheet's cell, and {@code #1} a number. */
    private static final Pattern COMMENT = Pattern.compile(
            "(?:^|\\s)(?!#++\\.[#.]*+(?!\\S)|#[A-Z/0]{3,5}[!?]?[,;\\t]|#N/A$|#[A-Z/0]{3,6}[!?]$)(?://|%|(?<!\\p{L} )#|#(?!\\d))|(?<=[,;\\]}])//");
    /** A row of a picture, in which {@code #} is a cell, perhaps with one wrong cell. */
    private static final Pattern HASH_ROW =
            Pattern.compile("\\s*+(?:[#O.,;|\"'\\[\\]{}()\\s]{2,}+|[#O.]++\\S[#O.]*+\\s*+|(?=#*+O)[#O]{3,}+\\s.*|#)");

    /** A hash and a space begin a comment, even before a drawing, unless single cells follow. */
    private static final Pattern COMMENTED_OUT = Pattern.compile("\\s*+# (?!(?:[#O.] ?)++\\s*+$)");

    private static final Pattern NUMBER_BEFORE_CELLS = Pattern.compile("^\\s*+#\\d\\d?[:.)]?(?= ++[\\dbw.]{3})");
    /** Each cell in brackets of its own: {@code [5][ ][3]}. */
    private static final Pattern BOXED_CELLS = Pattern.compile("(?<![\\w\\[\\]])(?:\\[ ?. ?] *+){3,}+(?!])");
    /** A quoted row, or a whole grid on one line, whose blanks are spaces. */
    private static final Pattern SPACES_FOR_BLANKS = Pattern.compile(
            "(?<=[\"'])(?=[1 ]{0,80}(?:  |[2-9]))(?:[1-9 ]{9}|[1-9 ]{81})(?=[\"'])|^(?=.{0,80}  )[1-9 ]{81}$");

    private static final String DATE = "20\\d\\d[-/.]\\d\\d?[-/.]\\d\\d?|19\\d\\d-\\d\\d-\\d\\d"
            + "|\\d\\d?([-/.])\\d\\d?\\1(?:20|(?<=\\d\\d.\\d\\d.)19)\\d\\d";
    private static final String TIME = "[T ]\\d\\d?:[\\d:.]++Z?";
    private static final String NUMBERING =
            "(?:level|case|test|stage|page) #?\\d{1,3}(?! ?[\\d/,])|(?:grid|puzzle) \\d\\d?$";
    private static final Pattern DATE_OR_NUMBERING =
            Pattern.compile("(?i)\\b(?:(?:" + DATE + ")(?:" + TIME + ")?|" + NUMBERING + ")\\b");

    private static final Pattern SYNTAX = Pattern.compile(String.join(
            "|",
            "/\\*(?= |\\p{L}{3}).{0,200}?\\*/", // /* a comment */
            "(?<=[\\w\\]])\\[\\w{0,9}](?=\\[\\w{0,9}]|\\s?[={]|\\w)", // grid[9][9] =
            "\\.reshape\\(++(\\d++), ?\\1\\)++",
            "^\\s*+(?:\\d{1,3}\\)\\s|(?:[-*]|\\d\\.|\\d\\d\\.(?= \\S{9})) (?=\\[|\\S{3,}+\\s*+$))", // an item of a list
            "</?(?:pre|code|p)>|\\[/?code]|<br ?/?>\\s*+$|\\\\r(?=\\\\n)", // tags, and an escaped CR
            "(?:\\\\n)?\"\\s?\\+\\s*+$|^\\s*+\\+\\s?(?=\")|(?<=;)\\s?\\.{3}\\s*+$", // the join to the next line
            "[.?]$(?<=[01bw]{9}.|\\d{81}.)")); // the end of a sentence

    private Clutter() {}

    static String withoutComment(String line) {
        // Full-width digits, no-break spaces and the ellipsis that an editor makes of three blanks.
        String plain = Normalizer.normalize(line, Normalizer.Form.NFKC).replace("\u200B", "");
        String text = NUMBER_BEFORE_CELLS.matcher(plain.replace("\uFEFF", "")).replaceFirst("numbered:");
        Matcher comment = COMMENT.matcher(text);
        boolean cut = comment.find()
                && (COMMENTED_OUT.matcher(text).lookingAt()
                        || !HASH_ROW.matcher(text.substring(comment.start())).matches());
        return cut ? text.substring(0, comment.start()) : text;
    }

    /** A date or a number becomes a plain label, so that its line is still a title. */
    static String withPlainLabels(String line) {
        String text = BOXED_CELLS
                .matcher(line)
                .replaceAll(cells -> Matcher.quoteReplacement(cells.group().replaceAll("] *+\\[|[\\[\\]]", "|")));
        text = SPACES_FOR_BLANKS
                .matcher(text)
                .replaceAll(cells -> PencilMarks.isRow(Tokeniser.words(cells.group()))
                        ? "$0"
                        : cells.group().replace(' ', '.'));
        return DATE_OR_NUMBERING.matcher(text).replaceAll("numbered title:");
    }

    static String withoutSyntax(String line) {
        if (line.contains("matrix(c(") && !line.contains("byrow")) {
            throw Entries.badBoard("R fills a matrix column by column; write the rows one under another");
        }
        return SYNTAX.matcher(line).replaceAll("");
    }
}
