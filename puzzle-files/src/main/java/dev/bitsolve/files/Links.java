package dev.bitsolve.files;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Links whose address holds a puzzle's cells. Any other link is refused, unless its line credits a source. */
final class Links {
    private static final Pattern LINK = Pattern.compile("(?:https?://|\\b[a-z][\\w.-]{0,60}\\.[a-z]{2,4}/)\\S++");
    private static final Pattern CELLS =
            Pattern.compile("(?<=[/?=#])(?:[01bw][01bw,/]{8,}+|[\\w.,*]{36,}+|[\\d.,/?-]{81,}+)(?![\\w-])");
    private static final Pattern CREDIT = Pattern.compile("(?i)\\b(?:sources?|from|see|via|by|credits?)\\b|©");
    /** Any parameter that is left once the cells are taken out, unless it is known to change no rule. */
    private static final Pattern SETTING = Pattern.compile(
            "(?i)[?&](?!(?:id|level|lang|hl|ref|utm_\\w+|title|name|difficulty|size|solution)=)(\\w++)=[^&#\\s)]");

    private static final Pattern SHORT = Pattern.compile("sudokupad\\.|crackingthecryptic\\.|f-puzzles\\.|tinyurl\\.");

    private Links() {}

    /** The text with each link's cells in its place, after a plain label. */
    static String toCells(String text) {
        return LINK.matcher(text).replaceAll(link -> {
            String address = link.group().replaceAll("(?i)%2[CF]|%0A", "/");
            List<String> cells = CELLS.matcher(address)
                    .results()
                    .map(MatchResult::group)
                    .filter(word -> Symbols.count(word, "0123456789.,bw") > word.length() / 2)
                    .toList();
            Matcher setting = SETTING.matcher(CELLS.matcher(address).replaceAll(""));
            if (cells.isEmpty()
                    && !CREDIT.matcher(text.substring(0, link.start())).find()) {
                throw Entries.badBoard(
                        SHORT.matcher(address).find()
                                ? "this short link only names a puzzle on a server, and links are never opened; open it, and export the long f-puzzles link"
                                : "this link holds no cells that can be read, and links are never opened; paste the puzzle, or put # before the link");
            }
            if (!cells.isEmpty() && setting.find()) {
                throw Entries.badBoard("the link's " + setting.group(1) + "= may be a rule; write a JSON request");
            }
            return "link: " + (cells.isEmpty() ? "" : ruleIn(address) + " ") + String.join(" ", cells);
        });
    }

    /** An address runs its words together, as in {@code WindokuSolver}, and may name diagonals by an {@code x} alone. */
    private static String ruleIn(String address) {
        return Titles.ruleIn(
                address.replaceAll("(?<=\\p{Alpha})(?=[A-Z][a-z])", " ").replaceAll("(?i)/x/", "/sudoku-x/"));
    }
}
