package dev.bitsolve.files;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** A Sudoku whose blanks are spaces, so that only its column tells which cell a digit is in. */
final class SpacedGrid {
    private static final Pattern SIGNS = Pattern.compile("[1-9 " + Tokeniser.BARS + "]{4,60}");

    private SpacedGrid() {}

    static boolean isRow(Row row) {
        boolean packed = row.text().length() == 9 && row.width() < 9 && !row.twoState();
        return (packed || row.text().contains("  "))
                && SIGNS.matcher(row.text()).matches();
    }

    /** The rows with dots for their blanks if their digits stand in as many columns as there are rows; else as given. */
    static List<Row> filled(List<Row> rows) {
        int side = rows.size();
        if (!Symbols.SUDOKU_SIDES.contains(side)
                || rows.stream().noneMatch(row -> isRow(row) && row.width() < side)
                || rows.stream().anyMatch(row -> !Symbols.all(row.text(), "123456789 " + Tokeniser.BARS))
                || Symbols.count(Row.join(rows), "123456789") > side * (side - 1)) {
            return rows;
        }
        String top = rows.get(0).text();
        BitSet columns = columnsOf(rows, "123456789");
        int[] bars = columnsOf(rows, Tokeniser.BARS).stream().toArray();
        if (bars.length == 0 && rows.stream().allMatch(row -> row.text().length() == top.length())) {
            // Lines that are padded to the length of a full row begin and end with a cell.
            boolean full = top.length() == side || top.length() == 2 * side - 1;
            columns.set(0, full || columns.get(0));
            columns.set(top.length() - 1, full || columns.get(top.length() - 1));
        }
        // A column with no digit in it repeats the other boxes' columns, or lies evenly between the outer ones.
        int from = bars.length > 1 ? (bars.length > Math.sqrt(side) ? bars[0] : 0) : columns.nextSetBit(0);
        int step = bars.length > 1 ? bars[1] - bars[0] : (columns.length() - 1 - from) / (side - 1);
        int to =
                bars.length > 1 ? bars[bars.length - 1] + (bars.length > Math.sqrt(side) ? 0 : step) : columns.length();
        for (int column :
                columns.cardinality() < side && step > 0 ? columns.stream().toArray() : new int[0]) {
            for (int other = from + Math.floorMod(column - from, step); other < to; other += step) {
                columns.set(other);
            }
        }
        return columns.cardinality() != side
                ? rows
                : rows.stream().map(row -> filled(row, columns)).toList();
    }

    private static Row filled(Row row, BitSet columns) {
        StringBuilder text = new StringBuilder(row.text() + " ".repeat(columns.length()));
        columns.stream().filter(column -> text.charAt(column) == ' ').forEach(column -> text.setCharAt(column, '.'));
        return Tokeniser.row(row.line(), text.toString(), Row.Aside.NONE).below(row.above());
    }

    private static BitSet columnsOf(List<Row> rows, String signs) {
        BitSet columns = new BitSet();
        for (Row row : rows) {
            for (int i = 0; i < row.text().length(); i++) {
                columns.set(i, columns.get(i) || signs.indexOf(row.text().charAt(i)) >= 0);
            }
        }
        return columns;
    }
}
