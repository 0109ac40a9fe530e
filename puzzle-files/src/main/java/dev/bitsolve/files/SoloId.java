package dev.bitsolve.files;

import dev.bitsolve.schemas.Cage;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A game ID of Simon Tatham's Solo, such as {@code 2x2:a1b2d3c4b}. Before the colon stand the rows and columns of a box
 * and the letters j (jigsaw), x (diagonals) and k (killer). After it stand the givens, a jigsaw's walls, and a killer's
 * walls and sums.
 */
final class SoloId {
    private static final Pattern ID = Pattern.compile(
            "(?<![\\w:.-])([1-9]\\d?)(?=[xj])(?:x([1-9]\\d?))?([jxk]{0,3})(?:a|[rm]d?\\d|d[tbiaeu]){0,2}"
                    + "(?:#\\d{5}|(?::|%3[Aa])(?![bw01]++(?!\\w))(?=[\\d_]*+[a-z])(?![a-z]{4,}+(?![\\w,]))([\\w,%]+\\w))");
    private static final Pattern NUMBER_OR_BLANKS = Pattern.compile("\\G_?(?:([1-9]\\d{0,2}+)(?!\\d)|([a-z]))");

    private SoloId() {}

    /** Whether the line held any. */
    static boolean read(long line, String text, Entries entries, Runs runs) {
        List<MatchResult> ids = ID.matcher(text).results().toList();
        for (MatchResult id : ids) {
            runs.end();
            entries.attempt(line, () -> entries.found(line, line, request(id)));
        }
        return !ids.isEmpty();
    }

    private static InvalidRequestException bad(String cause) {
        return Entries.badBoard("this game ID of Solo " + cause);
    }

    private static Request request(MatchResult id) {
        if (id.group(4) == null) {
            throw bad("is a random seed; copy the ID that has a colon, from Game > Specific");
        }
        int rows = Integer.parseInt(id.group(1));
        int columns = id.group(2) == null ? 1 : Integer.parseInt(id.group(2));
        int side = rows * columns;
        boolean jigsaw = id.group(3).contains("j") || columns == 1;
        boolean killer = id.group(3).contains("k");
        String[] parts = id.group(4).split(",|%2[Cc]", -1);
        if (side < 4 || side > Limits.SUDOKU_SIDE) {
            throw bad("has a side of " + side + "; a Sudoku has 4 to " + Limits.SUDOKU_SIDE);
        }
        if (parts.length != 1 + (jigsaw ? 1 : 0) + (killer ? 2 : 0)) {
            throw bad("has too few or too many parts between commas");
        }
        SudokuRules.Builder rules = SudokuRules.builder().diagonals(id.group(3).contains("x"));
        if (jigsaw) {
            rules.regions(enclosures(parts[1], side));
        } else {
            rules.boxes(rows, columns);
        }
        if (killer) {
            addCages(enclosures(parts[parts.length - 2], side), numbers(parts[parts.length - 1], side), side, rules);
        }
        StringBuilder cells = new StringBuilder();
        for (int given : numbers(parts[0], side)) {
            if (given > side) {
                throw bad("has a given of " + given + " in a grid of side " + side);
            }
            cells.append(given == 0 ? '.' : Alphabet.FROM_ONE.digits().charAt(given - 1));
        }
        return SudokuFormat.request(cells.toString(), rules.build());
    }

    private static void addCages(int[] cageOfCell, int[] sums, int side, SudokuRules.Builder rules) {
        for (int cage : IntStream.of(cageOfCell).distinct().toArray()) {
            List<Cell> cells = new ArrayList<>();
            List<Integer> written = new ArrayList<>();
            for (int cell = 0; cell < sums.length; cell++) {
                if (cageOfCell[cell] == cage) {
                    cells.add(new Cell(cell / side, cell % side));
                    written.add(sums[cell]);
                }
            }
            written.removeIf(sum -> sum == 0);
            if (written.size() != 1) {
                throw bad("has " + written.size() + " sums in one cage");
            }
            rules.cage(Cage.of(written.get(0), cells.toArray(Cell[]::new)));
        }
    }

    /** A letter is a run of 1 to 26 cells with no number. */
    private static int[] numbers(String part, int side) {
        int[] numbers = new int[side * side];
        int cell = 0;
        int end = 0;
        for (Matcher next = NUMBER_OR_BLANKS.matcher(part); cell < numbers.length && next.find(); end = next.end()) {
            numbers[cell] = next.group(1) == null ? 0 : Integer.parseInt(next.group(1));
            cell += next.group(1) == null ? next.group(2).charAt(0) - 'a' + 1 : 1;
        }
        if (cell != numbers.length || end < part.length()) {
            throw bad("does not describe " + numbers.length + " cells");
        }
        return numbers;
    }

    /**
     * The edges run along each row, then down each column, and end in a spare wall. A letter is so many open edges and
     * then a wall; {@code _} is a wall at once, and {@code z} is 25 open edges with no wall.
     */
    private static int[] enclosures(String part, int side) {
        BitSet walls = new BitSet();
        int edge = 0;
        for (int run : part.chars().toArray()) {
            edge += run == 'z' ? 25 : run == '_' ? 1 : run - 'a' + 2;
            walls.set(Math.max(0, edge - 1), run != 'z');
        }
        if (!part.matches("[a-z_]+") || edge != 2 * side * (side - 1) + 1) {
            throw bad("does not describe the walls of a " + side + "x" + side + " grid");
        }
        return Walls.enclosures(
                side,
                (cell, neighbour) -> walls.get(
                        neighbour == cell + 1 ? cell - cell / side : (side + cell % side) * (side - 1) + cell / side));
    }
}
