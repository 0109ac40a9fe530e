package dev.bitsolve.files;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The numbers on a line above a board: rows and columns, or one number that is its side, its label or a count of boards.
 *
 * @param second 0 if there is only one number
 * @param opensFile whether no puzzle came before, so that one number may count the file's boards
 */
record Heading(int first, int second, boolean opensFile) {
    static final Heading NONE = new Heading(0, 0, false);

    private static final Pattern NUMBERS =
            Pattern.compile("\\s*+([1-9]\\d{0,7})(?:(?<!\\d{5})(?:\\s*+[xX×,;]\\s*+|\\s++)([1-9]\\d{0,3}))?\\s*+");

    /** Null if the row is not one or two numbers. */
    static @Nullable Heading of(Row row, boolean opensFile) {
        Matcher match = NUMBERS.matcher(row.text());
        if (row.aside() != Row.Aside.NONE || !match.matches()) {
            return null;
        }
        int second = match.group(2) == null ? 0 : Integer.parseInt(match.group(2));
        return new Heading(Integer.parseInt(match.group(1)), second, opensFile);
    }

    static boolean isNumbers(Row row) {
        return row.width() < 10 && of(row, false) != null;
    }

    /** Whether these numbers, written as {@code row}, are a heading and not a row like the one that follows. */
    boolean standsAbove(Row row, @Nullable Row next) {
        if (next == null || !(next.sure() || next.resembles(row))) {
            return (!row.twoState() || (next != null && first == 1)) && (row.width() < 4 || opensFile || givesSize());
        }
        if (!next.sure() || (SpacedGrid.isRow(row) && SpacedGrid.isRow(next))) {
            return false;
        }
        boolean givesWidth = (givesSize() ? second : first) == next.width() || first * second == next.width();
        if (row.width() == next.width()) {
            return (givesSize() && givesWidth) || (!row.twoState() && row.width() <= (givesSize() ? 3 : 1));
        }
        // Among lights, a number that tells nothing about them may be a damaged row.
        boolean spaced = next.line() == row.line() + 1 && next.words().size() > 1;
        boolean count = !givesSize() && (first == 1 || spaced);
        return givesWidth
                || !Symbols.all(next.cells(), Symbols.LIGHTS)
                || (row.twoState() ? count : givesSize() || row.width() < 3 || opensFile);
    }

    /** A count says nothing about rows that other boards follow. */
    Heading withoutCount() {
        return new Heading(first, second, false);
    }

    boolean givesSize() {
        return second > 0;
    }

    /** Whether the one number could say that this many rows are several boards. */
    boolean mayCount(int rows) {
        return opensFile && !givesSize() && first > 1 && first != rows;
    }
}
