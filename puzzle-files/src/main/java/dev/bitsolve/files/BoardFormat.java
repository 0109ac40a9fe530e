package dev.bitsolve.files;

import static dev.bitsolve.files.Entries.badBoard;
import static dev.bitsolve.files.Entries.count;

import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Request;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Flip and Lights Out boards: letters, zeros and ones, booleans or a picture, in rows or on one line. */
final class BoardFormat {
    private BoardFormat() {}

    static Request read(List<Row> written, Heading heading, Flags flags) {
        List<Row> rows = written.size() == 1 ? unfold(written.get(0), heading) : written;
        int width = Row.usualWidth(rows);
        if (Math.max(rows.size(), width) > Limits.BOARD_SIDE) {
            throw badBoard("the board is larger than " + Limits.BOARD_SIDE + "x" + Limits.BOARD_SIDE);
        }
        String cells = Row.join(rows);
        boolean flip = flags.type() == null ? Symbols.isFlip(cells) : flags.type() == PuzzleType.FLIP;
        PuzzleType type = flip ? PuzzleType.FLIP : PuzzleType.LIGHTS_OUT;
        String states = flip ? Symbols.COLOURS : lightStates(cells, flags);
        BitSet set = new BitSet();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (row.width() != width) {
                throw new Misfit(row, "row " + (i + 1) + " has " + count(row.width(), "cell") + ", not " + width);
            }
            for (int column = 0; column < width; column++) {
                char cell = row.cells().charAt(column);
                if (states.indexOf(cell) < 0) {
                    String allowed = type.wireName() + " cells are " + (flip ? "b and w" : "1 and 0");
                    throw new Misfit(row, new Cell(i, column) + " is " + Symbols.show(cell) + "; " + allowed);
                }
                set.set(i * width + column, states.indexOf(cell) % 2 == 0);
            }
        }
        return flags.applyRules(Request.of(Puzzle.Flip.of(type, BitBoard.of(rows.size(), width, set.toLongArray()))));
    }

    private static String lightStates(String cells, Flags flags) {
        String states = Symbols.states(cells);
        if (states.isEmpty() && Symbols.isPicture(cells)) {
            throw badBoard("the picture does not say which sign is a light that is on; write 1 for on and 0 for off");
        }
        if (states.equals("+-") && flags.neighbours() == null) {
            throw badBoard(
                    "a board of + and - does not say what a press flips; pass --neighbours (row-column for POJ 2965)");
        }
        // With a wrong cell among them, the first one tells the states, so that the wrong one is named.
        states = states.isEmpty() && Symbols.count(cells, Symbols.LIGHTS) < 2
                ? Symbols.states(cells.substring(0, 1))
                : states;
        return states.length() == 2 ? states : Symbols.LIGHTS;
    }

    /** A board on one line has the size above it, or a row for each group, or is a square. */
    private static List<Row> unfold(Row row, Heading heading) {
        boolean groups = row.grouped() && !heading.givesSize();
        int width = groups
                ? row.words().get(0).length()
                : heading.givesSize() ? heading.second() : Symbols.side(row.width());
        if (width == 0 && row.width() > Limits.BOARD_SIDE) {
            return List.of(row);
        }
        // Two boards side by side are more likely than two rows of 25.
        boolean several = groups && Symbols.side(width) > 2 && 2 * row.words().size() < width;
        boolean stray = (row.aside() != Row.Aside.NONE && row.width() < 6) || !row.sure();
        if (width == 0 || several || stray || (heading.givesSize() && row.width() != width * heading.first())) {
            throw badBoard("a line of " + count(row.width(), "cell")
                    + " does not say its shape; put a line with rows and columns above it, or / between its rows");
        }
        return IntStream.range(0, row.width() / width)
                .mapToObj(i -> row.withCells(row.cells().substring(i * width, (i + 1) * width)))
                .toList();
    }
}
