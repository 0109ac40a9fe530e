package dev.bitsolve.files;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A line, or a bracketed part of one, taken as cells.
 *
 * @param words the cells as they were grouped
 * @param cells one character a cell, as {@link Symbols} describes
 * @param above the strongest of the lines between this row and the one before it, if there are any
 */
record Row(
        long line,
        String text,
        List<String> words,
        String cells,
        Kind kind,
        Aside aside,
        @Nullable Row above) {
    /** What a line is by itself, in the order of how strongly it parts two rows. Any may prove a row beside rows like it. */
    enum Kind {
        CELLS,
        RULING,
        GAP,
        TITLE
    }

    /** Words on the same line: {@code Start: 101}, {@code 101 (top)}, or {@code Puzzle 101}, which may be a title. */
    enum Aside {
        NONE,
        LABEL,
        NOTE,
        TITLE
    }

    static Row plain(long line, String cells) {
        return new Row(line, cells, List.of(cells), cells, Kind.CELLS, Aside.NONE, null);
    }

    Row withCells(String other) {
        return new Row(line, text, List.of(other), other, kind, aside, above);
    }

    Row below(@Nullable Row other) {
        return new Row(line, text, words, cells, kind, aside, other);
    }

    /** {@link Kind#CELLS} if nothing parts it from the row before. */
    Kind divider() {
        return above == null ? Kind.CELLS : above.kind;
    }

    /** The line of ruling above it, or nothing. */
    String ruling() {
        return above != null && above.kind == Kind.RULING ? above.text : "";
    }

    boolean sure() {
        return kind == Kind.CELLS;
    }

    int width() {
        return cells.length();
    }

    boolean twoState() {
        return !Symbols.states(cells).isEmpty();
    }

    /** Empty fields or dashes alone: an empty row of a Sudoku, or the margin or ruling around it. */
    boolean hollow() {
        return cells.isBlank() || Symbols.all(cells, "-");
    }

    /** Whether the cells stand in several groups of one size, as in {@code 110 100 101}. */
    boolean grouped() {
        return words.size() > 1 && width() > words.size() && Tokeniser.even(words);
    }

    /** Whether this doubtful line is about as wide as its neighbour and in its signs, and so a row of the same puzzle. */
    boolean resembles(Row other) {
        int apart = Math.abs(width() - other.width());
        String both = cells + other.cells;
        if (Symbols.isPicture(both)) {
            // Dots beside dashes are an empty row beside its ruling.
            boolean ruling = Symbols.all(both, ".-_") && !Symbols.all(both, both.substring(0, 1));
            return apart <= 1 && (words.size() == 1) == (other.words.size() == 1) && !ruling;
        }
        if (Symbols.isPicture(cells) && kind != Kind.TITLE) {
            boolean full = !other.twoState() && Symbols.count(other.cells, "0" + Symbols.BLANKS) == 0;
            boolean blank = Symbols.count(other.cells, cells) > 0 || (full && !hollow());
            return apart == 0 && other.sure() && blank && Symbols.all(cells, Symbols.BLANKS);
        }
        String states = Symbols.states(other.cells);
        if (states.isEmpty()) {
            boolean alike = Symbols.all(cells, Symbols.SUDOKU) || both.chars().allMatch(Character::isLetter);
            return apart == 0 && other.sure() && kind == Kind.TITLE && aside != Aside.TITLE && alike;
        }
        boolean trusted = other.sure() || (width() > 2 && (twoState() || !states.contains("-")));
        // "Moves: 10" is no row that has lost a cell.
        boolean number = width() < 3 && (!twoState() || (words.size() == 1 && cells.startsWith("1")));
        boolean exact = number || aside == Aside.TITLE || other.width() < 3;
        int fewest = aside == Aside.TITLE ? width() : (width() + 1) / 2;
        return trusted && apart <= (exact ? 0 : 1) && Symbols.count(cells, states) >= Math.max(1, fewest);
    }

    /** The median, which one damaged row does not move. */
    static int usualWidth(List<Row> rows) {
        return rows.stream()
                .mapToInt(Row::width)
                .sorted()
                .skip(rows.size() / 2)
                .findFirst()
                .orElse(0);
    }

    /** "8 rows of 9 cells". */
    static String shape(List<Row> rows) {
        return Entries.count(rows.size(), "row") + " of " + Entries.count(usualWidth(rows), "cell");
    }

    static String join(List<Row> rows) {
        return rows.stream().map(Row::cells).collect(Collectors.joining());
    }
}
