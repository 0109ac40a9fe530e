package dev.bitsolve.files;

import java.util.List;

/** Tells boards from Sudokus, cuts a run of rows into puzzles, and gives each to its format. Where both fit, it refuses. */
final class Formats {
    private Formats() {}

    /** @param titles those that touch the rows */
    static void read(List<Row> labelled, Heading heading, List<Row> titles, Flags flags, Entries entries) {
        entries.attempt(labelled.get(0).line(), () -> {
            boolean sized = heading.givesSize() && heading.first() == labelled.size();
            List<Row> run = sized ? labelled : Margins.withoutLabels(labelled);
            if (isOrnament(run)) {
                return;
            }
            List<Row> board = Margins.cropBoard(run);
            List<List<Row>> puzzles = areBoards(board, flags)
                    ? BoardShapes.cut(board, heading, run.size() == labelled.size() ? titles : List.of())
                    : SudokuFormat.cut(run);
            puzzles.forEach(rows -> readOne(rows, heading, flags, entries));
        });
    }

    /** A banner, doubled ruling or the empty rows of a sheet. Only a square of one sign is a puzzle. */
    private static boolean isOrnament(List<Row> run) {
        if (run.stream().anyMatch(row -> row.sure() && !row.cells().isBlank())) {
            return false;
        }
        String cells = Row.join(run).replace(" ", "");
        boolean square = run.size() == Row.usualWidth(run) && run.size() >= (cells.isEmpty() ? 9 : 3);
        boolean oneSign = cells.chars().allMatch(sign -> sign == cells.charAt(0) && !Character.isLetterOrDigit(sign));
        return !square && (oneSign || (cells.contains("-") && Symbols.isPicture(cells) && run.size() < 3));
    }

    static void readOne(List<Row> rows, Heading heading, Flags flags, Entries entries) {
        long line = rows.get(0).line();
        entries.attempt(line, () -> {
            boolean told = flags.type() != null || flags.setRules() || heading.givesSize();
            if (areBoards(rows, flags) && (told || !isAlsoSudoku(rows))) {
                entries.found(line, rows.get(rows.size() - 1).line(), BoardFormat.read(rows, heading, flags));
            } else {
                SudokuFormat.read(rows, flags, entries);
            }
        });
    }

    private static boolean areBoards(List<Row> rows, Flags flags) {
        if (flags.type() != null || rows.isEmpty()) {
            return !flags.allowSudoku() && !rows.isEmpty();
        }
        String cells = Row.join(rows);
        int width = Row.usualWidth(rows);
        // A Sudoku with few givens is mostly zeros too.
        boolean sparse = Symbols.SUDOKU_SIDES.contains(width)
                && (rows.size() % width == 0 || width == 16)
                && Symbols.all(cells, Symbols.SUDOKU)
                && Symbols.count(cells, "23456789") > 0
                && Symbols.count(cells, "1") <= rows.size();
        return !sparse && Symbols.isBoard(cells);
    }

    /** A Sudoku has no more ones than rows. A line of 81 with at most one is a Sudoku; any other doubt is refused. */
    private static boolean isAlsoSudoku(List<Row> rows) {
        String cells = Row.join(rows);
        int side = Symbols.side(cells.length());
        boolean lights = Symbols.all(cells, Symbols.LIGHTS);
        int ones = Symbols.count(cells, "1");
        boolean doubt = Symbols.SUDOKU_SIDES.contains(side)
                && (rows.size() == 1 || rows.size() == side)
                && (lights ? ones <= side : Symbols.all(cells, "._*xX"));
        if (doubt && !(lights && rows.size() == 1 && side == 9 && ones <= 1)) {
            throw Entries.badBoard((lights ? "a grid of only 0 and 1" : "a grid of marks with no digits")
                    + " may be Lights Out or Sudoku; pass --type lights-out or --type sudoku");
        }
        return doubt;
    }
}
