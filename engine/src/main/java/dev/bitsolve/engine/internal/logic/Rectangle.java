package dev.bitsolve.engine.internal.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Four cells in two rows, two columns and two boxes, none of them given, that could still end up as two digits on the
 * two diagonals.
 */
record Rectangle(CellSet corners, int pair) {
    /** Each runs round its rectangle, so that corners 0 and 2 are opposite. */
    private static final int[][] SHAPES = shapes();

    private static final CellSet[] CORNERS = Arrays.stream(SHAPES)
            .map(shape -> CellSet.of(shape[0]).with(shape[1]).with(shape[2]).with(shape[3]))
            .toArray(CellSet[]::new);

    /** Unique rectangles of types 1 to 6. Type 5 is type 2 with its extras on a diagonal. */
    static void unique(Position position, Finds finds) {
        for (Rectangle rectangle : find(position, false, finds)) {
            DeadlyPattern.ofPair(position, rectangle.corners(), rectangle.pair())
                    .conclude(finds.rating(), 0, finds);
            diagonalExits(position, rectangle, finds);
        }
    }

    /** Type 6: a digit that forms an X-Wing on the corners cannot take the only two that have extras. */
    private static void diagonalExits(Position position, Rectangle rectangle, Finds finds) {
        CellSet exits = DeadlyPattern.exits(position, rectangle.corners(), rectangle.pair());
        if (exits.count() != 2 || !exits.contains(rectangle.opposite(exits.first()))) {
            return;
        }
        for (int digit : Masks.digits(rectangle.pair())) {
            if (rectangle.confines(position, digit, exits.first())
                    && rectangle.confines(position, digit, rectangle.opposite(exits.first()))) {
                finds.remove(
                        new Removals(position).add(exits, Masks.bit(digit)),
                        () -> new Reason(DeadlyPattern.swap(rectangle.corners(), rectangle.pair())
                                        + ". As their rows and columns have " + digit + " nowhere else, " + digit
                                        + " in " + Words.anyCell(exits)
                                        + " would force just that")
                                .on(rectangle.corners(), rectangle.pair()));
            }
        }
    }

    /**
     * A rectangle with one bare corner, where the opposite corner's row and column have one of the digits only in the
     * rectangle. The other digit in that corner would complete the deadly pattern.
     */
    static void hidden(Position position, Finds finds) {
        for (Rectangle rectangle : find(position, false, finds)) {
            for (int bare : rectangle.corners().toArray()) {
                if (position.candidates(bare) == rectangle.pair()) {
                    checkHidden(position, rectangle, rectangle.opposite(bare), finds);
                }
            }
        }
    }

    private static void checkHidden(Position position, Rectangle rectangle, int corner, Finds finds) {
        for (int digit : Masks.digits(rectangle.pair())) {
            if (rectangle.confines(position, digit, corner)) {
                int other = rectangle.pair() & ~Masks.bit(digit);
                finds.remove(
                        new Removals(position).add(CellSet.of(corner), other),
                        () -> new Reason(DeadlyPattern.swap(rectangle.corners(), rectangle.pair()) + ". As "
                                        + Words.unit(Units.row(corner)) + " and " + Words.unit(Units.column(corner))
                                        + " have "
                                        + digit + " nowhere else, " + Words.anyDigit(other) + " in "
                                        + Words.cell(corner)
                                        + " would force just that")
                                .on(rectangle.corners(), rectangle.pair())
                                .across(Units.row(corner))
                                .across(Units.column(corner)));
            }
        }
    }

    /** A unique rectangle in which some corners have been worked out already. Not being givens, they could be swapped too. */
    static void avoidable(Position position, Finds finds) {
        for (Rectangle rectangle : find(position, true, finds)) {
            DeadlyPattern.ofPair(position, rectangle.corners(), rectangle.pair())
                    .conclude(finds.rating(), 0, finds);
        }
    }

    private int opposite(int corner) {
        return corners.minus(Units.peers(corner)).minus(CellSet.of(corner)).first();
    }

    /** Whether the corner's row and column have the digit nowhere outside the rectangle. */
    private boolean confines(Position position, int digit, int corner) {
        CellSet lines = Units.cells(Units.row(corner)).or(Units.cells(Units.column(corner)));
        return corners.containsAll(position.cellsWith(digit).and(lines))
                && Masks.has(position.candidates(corner), digit);
    }

    /**
     * The rectangles in which no corner is filled yet, and at least one has just the two digits. Or else those in which
     * the player has already put both digits.
     */
    private static List<Rectangle> find(Position position, boolean partlyFilled, Finds finds) {
        finds.spend(SHAPES.length / 4);
        CellSet needed = partlyFilled ? CellSet.ALL.minus(position.openCells()) : position.cellsOfSize(2);
        CellSet barred = partlyFilled ? position.givens() : CellSet.ALL.minus(position.openCells());
        List<Rectangle> found = new ArrayList<>();
        for (int i = 0; i < SHAPES.length; i++) {
            CellSet corners = CORNERS[i];
            if (corners.overlaps(barred) || !corners.overlaps(needed)) {
                continue;
            }
            int[] shape = SHAPES[i];
            int diagonal = position.options(shape[0]) & position.options(shape[2]);
            int otherDiagonal = position.options(shape[1]) & position.options(shape[3]);
            if (diagonal == 0 || otherDiagonal == 0) {
                continue;
            }
            int filled = 0;
            for (int corner : shape) {
                filled |= position.digit(corner) == 0 ? 0 : position.options(corner);
            }
            for (int pair : Masks.subsets(diagonal | otherDiagonal, 2)) {
                boolean wanted = partlyFilled ? filled == pair : filled == 0 && hasBareCorner(position, shape, pair);
                if (wanted && (pair & diagonal) != 0 && (pair & otherDiagonal) != 0) {
                    finds.spend(30);
                    found.add(new Rectangle(corners, pair));
                }
            }
        }
        return found;
    }

    private static boolean hasBareCorner(Position position, int[] shape, int pair) {
        for (int corner : shape) {
            if (position.candidates(corner) == pair) {
                return true;
            }
        }
        return false;
    }

    private static int[][] shapes() {
        List<int[]> shapes = new ArrayList<>();
        for (int rows : Masks.subsets(Masks.ALL, 2)) {
            for (int columns : Masks.subsets(Masks.ALL, 2)) {
                int[] r = Masks.indexes(rows);
                int[] c = Masks.indexes(columns);
                if ((r[0] / 3 == r[1] / 3) != (c[0] / 3 == c[1] / 3)) {
                    shapes.add(new int[] {r[0] * 9 + c[0], r[0] * 9 + c[1], r[1] * 9 + c[1], r[1] * 9 + c[0]});
                }
            }
        }
        return shapes.toArray(int[][]::new);
    }
}
