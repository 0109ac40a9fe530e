package dev.bitsolve.files;

import static dev.bitsolve.files.Entries.badBoard;
import static dev.bitsolve.files.Entries.count;

import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sudoku grids, in rows or on one line. */
final class SudokuFormat {
    private SudokuFormat() {}

    /** One grid, several one under another, or one a line. */
    static List<List<Row>> cut(List<Row> run) {
        List<Row> written = run.stream().filter(row -> !row.hollow()).toList();
        int width = Row.usualWidth(written);
        long small = written.stream().filter(SudokuFormat::isFlatFourByFour).count();
        boolean flat = (run.size() % 16 == 0 && run.size() < 256) ? small == run.size() : 2 * small > written.size();
        if (flat || (width > 25 && Symbols.side(width) > 0 && run.size() == written.size())) {
            return BoardShapes.every(1, written);
        }
        List<Row> rows = Margins.cropSudoku(SpacedGrid.filled(run));
        int side = Row.usualWidth(rows);
        return BoardShapes.every(isSide(side) && rows.size() % side == 0 ? side : rows.size(), rows);
    }

    static boolean isFlatFourByFour(Row row) {
        return row.width() == 16
                && Symbols.all(row.cells(), "01234" + Symbols.BLANKS)
                && Symbols.count(row.cells(), "1234") > 0;
    }

    static void read(List<Row> rows, Flags flags, Entries entries) {
        long line = rows.get(0).line();
        if (rows.size() > 1) {
            requireSquare(rows);
        }
        List<String> marks = PencilMarks.of(rows);
        String cells = marks.isEmpty()
                ? Row.join(rows)
                : marks.stream().map(cell -> cell.length() == 1 ? cell : ".").collect(Collectors.joining());
        int side = Symbols.side(cells.length());
        if (!isSide(side)) {
            throw badBoard("the line has " + count(cells.length(), "cell")
                    + "; a Sudoku has 81, or another square from 16 to 625");
        }
        if (flags.type() == null
                && Symbols.all(cells, "0" + Symbols.BLANKS)
                && cells.chars().distinct().count() > 1) {
            throw badBoard(
                    "the grid has marks but no digits; write 1 and 0 for Lights Out, or pass --type sudoku for an empty grid");
        }
        if (Symbols.isMap(cells)) {
            entries.map(Row.plain(line, cells));
            return;
        }
        Alphabet alphabet = Alphabet.of(cells, side, flags.alphabet());
        char[] wire = new char[cells.length()];
        for (int cell = 0; cell < wire.length; cell++) {
            wire[cell] = alphabet.toWire(cells.charAt(cell), cell, side);
        }
        int smaller = Symbols.sideWithin(side);
        if (flags.type() == null
                && smaller < side
                && smaller > 4
                && new String(wire).chars().allMatch(digit -> Character.digit(digit, 36) <= smaller)) {
            throw badBoard(
                    "the grid is %dx%1$d but has no digit above %d; delete its margins, or pass --type sudoku if it has none"
                            .formatted(side, smaller));
        }
        if (cells.contains("?") && Symbols.count(cells, "0._*xX-") > 0 && side <= 9) {
            int cell = cells.indexOf('?');
            throw badBoard(new Cell(cell / side, cell % side) + " is \"?\", but other blanks are written otherwise");
        }
        SudokuRules rules =
                DrawnBoxes.of(rows).diagonals(marksDiagonals(cells, side)).build();
        Request request = request(new String(wire), rules);
        request = marks.isEmpty() ? request : request.withCandidates(BoardShapes.every(9, marks));
        entries.found(line, rows.get(rows.size() - 1).line(), request);
    }

    static Request request(String cells, SudokuRules rules) {
        Puzzle.Sudoku puzzle = new Puzzle.Sudoku(cells);
        rules.requireFit(puzzle.side());
        return rules.areUsualFor(puzzle.side())
                ? Request.of(puzzle)
                : Request.of(puzzle).withRules(rules);
    }

    /** Solo writes a blank on a diagonal that counts as {@code _}, and any other as a dot. */
    private static boolean marksDiagonals(String cells, int side) {
        return cells.contains("_")
                && cells.contains(".")
                && IntStream.range(0, cells.length())
                        .noneMatch(cell -> cells.charAt(cell)
                                == ((cell % (side + 1) == 0 || cell / side + cell % side == side - 1) ? '.' : '_'));
    }

    private static boolean isSide(int side) {
        return side >= 4 && side <= Limits.SUDOKU_SIDE;
    }

    private static void requireSquare(List<Row> rows) {
        int side = rows.size();
        int width = Row.usualWidth(rows);
        if (!isSide(side) || (side != width && (Math.abs(side - width) > 1 || !Symbols.SUDOKU_SIDES.contains(side)))) {
            boolean margins = side > width && rows.stream().anyMatch(Row::hollow);
            throw badBoard("the grid has " + Row.shape(rows) + "; a Sudoku is 9x9, or another square from 4x4 to 25x25"
                    + (margins ? "; delete the empty rows that are not part of it" : ""));
        }
        for (int i = 0; i < side; i++) {
            if (rows.get(i).width() != side) {
                throw new Misfit(
                        rows.get(i),
                        "row %d has %s; a %dx%d Sudoku has %d in each"
                                .formatted(i + 1, count(rows.get(i).width(), "cell"), side, side, side));
            }
        }
    }
}
