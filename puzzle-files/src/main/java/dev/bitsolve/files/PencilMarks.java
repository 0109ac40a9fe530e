package dev.bitsolve.files;

import dev.bitsolve.schemas.Cell;
import java.util.List;
import java.util.regex.Pattern;

/** A 9x9 in which each cell lists its candidates, as a grid or as 729 characters. A lone digit is a given. */
final class PencilMarks {
    private static final Pattern DIFFERENT_DIGITS = Pattern.compile("(?:([1-9])(?!.*\\1)){1,9}");

    private PencilMarks() {}

    /** Nine different words of nine digits are a solved grid on one line. */
    static boolean isRow(List<String> words) {
        String digits = words.size() == 9 ? String.join("", words) : "";
        boolean solved = digits.length() == 81 && !inPlaces(digits);
        return digits.length() > 9 && digits.length() <= 81 && Symbols.all(digits, "123456789") && !solved;
    }

    /** Whether there are over nine digits and each stands at its own place of nine, as in {@code 1..4....9}. */
    static boolean inPlaces(String cells) {
        int at = 0;
        while (at < cells.length()
                && (cells.charAt(at) == '1' + at % 9 || cells.charAt(at) == '.' || cells.charAt(at) == '0')) {
            at++;
        }
        return at == cells.length() && at % 81 == 0 && Symbols.count(cells, "123456789") > 9;
    }

    /** The marks of the 81 cells; empty if the rows are not pencil marks. */
    static List<String> of(List<Row> rows) {
        String line = rows.get(0).cells();
        List<String> marks = List.of();
        if (rows.size() == 1 && inPlaces(line)) {
            marks = List.of(
                    line.replaceAll(".{9}", "$0 ").replaceAll("[.0]", "").split(" ", line.length() / 9));
            if (marks.size() != 81) {
                throw Entries.badBoard("these are the pencil marks of some cells; put all 729 characters on one line");
            }
        } else if (rows.size() == 9
                && rows.stream().filter(row -> isRow(row.words())).count() > 1) {
            // One row alone is more likely to have a doubled digit or to have lost a space.
            marks = rows.stream().flatMap(row -> row.words().stream()).toList();
        }
        for (int at = 0; at < marks.size(); at++) {
            if (marks.size() != 81
                    || !DIFFERENT_DIGITS.matcher(marks.get(at).strip()).matches()) {
                String cause =
                        "the pencil marks of " + new Cell(at / 9, at % 9) + " must be one or more different digits";
                throw new Misfit(rows.get(at / 9 % rows.size()), cause);
            }
        }
        return marks.stream().map(String::strip).toList();
    }
}
