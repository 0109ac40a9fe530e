package dev.bitsolve.files;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Cuts numbering, empty rows and columns, and rules of dashes from around a grid. They may just as well be part of it,
 * so they go only where one reading fits; otherwise they stay, and the grid is refused for its size.
 */
final class Margins {
    private Margins() {}

    /** The rows without the numbers or letters that name them and their columns, as a data frame writes them. */
    static List<Row> withoutLabels(List<Row> rows) {
        List<Row> written = rows.stream().filter(row -> !row.cells().isBlank()).toList();
        Row top = (written.isEmpty() ? rows : written).get(0);
        List<Row> below = rows.subList(rows.indexOf(top) + 1, rows.size());
        String names = top.cells().strip();
        if (names.equals("01") && top.text().contains(",") && rows.size() > 2) {
            throw new Misfit(top, "0,1 may be a header or the first row; delete it, or put the size above the board");
        }
        // In a Sudoku, cells that count up may be the first row. Then no row is left over.
        boolean whole = !names.isEmpty() && below.size() % names.length() == 0 && top.equals(rows.get(0));
        boolean header = (rows.size() > 2 || (rows.size() == 1 && names.startsWith("0")))
                && top.words().size() > 2
                && counts(names)
                && (whole
                        || (names.length() == 9 && written.size() == 10)
                        || Symbols.isBoard(Row.join(below))
                        || areNumbered(below));
        List<Row> body = header ? below : rows;
        int width = header ? names.length() : 9;
        boolean wider = body.stream().allMatch(row -> row.width() > width) && (header || Row.usualWidth(body) == 10);
        return wider && (header || body.size() == 9) && areNumbered(body) ? columns(body, 1, Integer.MAX_VALUE) : body;
    }

    private static boolean areNumbered(List<Row> rows) {
        return counts(
                rows.stream().map(row -> (row.cells() + " ").substring(0, 1)).collect(Collectors.joining()));
    }

    /** Whether the cells number rows or columns. */
    static boolean counts(String cells) {
        int first = cells.startsWith("1") ? 1 : 0;
        return cells.equalsIgnoreCase("abcdefghi")
                || (cells.length() > 1
                        && IntStream.range(0, cells.length())
                                .allMatch(i -> Symbols.number(cells.charAt(i)) == first + i));
    }

    /** No cell of a board is empty, so all the empty rows and columns around it are margins. */
    static List<Row> cropBoard(List<Row> all) {
        List<Row> rows = all.stream().filter(row -> !row.cells().isBlank()).toList();
        List<Row> cropped = columns(rows, emptyBefore(rows), writtenWidth(rows));
        return rows.size() > 1 && cropped.stream().allMatch(row -> row.twoState() && row.width() > 1) ? cropped : rows;
    }

    static List<Row> cropSudoku(List<Row> all) {
        List<Row> written = all.stream().filter(row -> !row.hollow()).toList();
        int width = Row.usualWidth(written);
        int side = Symbols.sideWithin(width);
        if (side == 0 || all.size() == 1) {
            return all;
        }
        int left = surplusBefore(emptyBefore(written), Math.max(0, width - writtenWidth(written)), width - side);
        List<Row> rows = all.stream()
                .filter(row -> !row.hollow() || row.width() >= (row.text().contains("|") ? width : side))
                .toList();
        return cropRows(left < 0 ? rows : columns(rows, left, left + side), side);
    }

    private static int emptyBefore(List<Row> rows) {
        return rows.stream()
                .mapToInt(row -> row.width() - row.cells().stripLeading().length())
                .min()
                .orElse(0);
    }

    private static int writtenWidth(List<Row> rows) {
        return rows.stream()
                .mapToInt(row -> row.cells().stripTrailing().length())
                .max()
                .orElse(0);
    }

    /** What is written past the last column stays, to be refused. */
    private static List<Row> columns(List<Row> rows, int from, int to) {
        return rows.stream()
                .map(row -> {
                    int end = Math.min(
                            row.width(),
                            Math.max(to, row.cells().stripTrailing().length()));
                    return from == 0 && end == row.width()
                            ? row
                            : row.withCells(row.cells().substring(Math.min(from, end), end));
                })
                .toList();
    }

    /** The empty rows are all ruling, or all part of the grids, or one parts each two grids, or they lie around one. */
    private static List<Row> cropRows(List<Row> rows, int side) {
        int[] written = IntStream.range(0, rows.size())
                .filter(i -> !rows.get(i).hollow())
                .toArray();
        if (written.length == 0 || (rows.size() % side == 0 && written.length != side)) {
            return rows;
        }
        // Ruling stands between grids or boxes, or under each row. Dashes elsewhere are a row.
        int box = written.length > side
                ? side
                : side == 9 && rows.size() < 17 && !Row.join(rows).contains(" ") ? 3 : 1;
        if (written.length % side == 0
                && IntStream.range(2, written.length).allMatch(i -> i % box == 0 || written[i] == written[i - 1] + 1)) {
            return where(rows, i -> !rows.get(i).hollow());
        }
        if (rows.size() % (side + 1) == side && IntStream.of(written).allMatch(i -> i % (side + 1) != side)) {
            return where(rows, i -> i % (side + 1) != side);
        }
        int top = surplusBefore(written[0], rows.size() - 1 - written[written.length - 1], rows.size() - side);
        long dashed = rows.stream().filter(row -> Symbols.all(row.cells(), "-")).count();
        return top < 0 || (dashed > 1 && !rows.get(0).cells().isBlank()) ? rows : rows.subList(top, top + side);
    }

    private static List<Row> where(List<Row> rows, IntPredicate kept) {
        return IntStream.range(0, rows.size()).filter(kept).mapToObj(rows::get).toList();
    }

    /** How many of the surplus lines lie before the grid, given the empty ones on each side; -1 if that is not sure. */
    private static int surplusBefore(int emptyBefore, int emptyAfter, int surplus) {
        int most = Math.min(surplus, emptyBefore);
        return Math.max(0, surplus - emptyAfter) == most ? most : -1;
    }
}
