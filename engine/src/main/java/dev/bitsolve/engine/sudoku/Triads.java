package dev.bitsolve.engine.sudoku;

/**
 * The candidates of a 9x9 grid in nine {@code long}s.
 *
 * <p>A triad is the three cells that a row or a column shares with a box. A band is three boxes side by side, a stack
 * three boxes one above another, and a chute is either. Only triads have stored candidates; those of a cell are what
 * its row triad and its column triad have in common. Word {@code 3 * band + line} holds six triads:
 *
 * <pre>
 *        column `line` of each box                row `line` of each box
 *   ..| stack 2 | stack 1 | stack 0 |      ..| stack 2 | stack 1 | stack 0 |
 *     52        42        32                 20        10         0            lowest bit of the field
 *
 *   field: g987654321      one bit for each digit, under a guard bit that is stored as 0
 * </pre>
 *
 * The guard takes the carry or borrow of its field, so one addition works on six sets of digits at once.
 */
final class Triads {
    static final int WORDS = 9;
    static final int FIELD_BITS = 10;
    static final int GUARD_BIT = 9;
    static final int FIELD = (1 << GUARD_BIT) - 1;

    /** The guard bits of half a word. */
    static final int GUARDS = (1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS)) << GUARD_BIT;

    /** The digit bits of half a word. Adding it takes one from each field, and sets the guard of those not empty. */
    static final int DIGITS = GUARDS - (GUARDS >>> GUARD_BIT);

    private Triads() {}

    static long word(int rows, int columns) {
        return Integer.toUnsignedLong(rows) | (long) columns << Integer.SIZE;
    }

    static int rows(long word) {
        return (int) word;
    }

    static int columns(long word) {
        return (int) (word >>> Integer.SIZE);
    }

    static long inTwoOrMore(long a, long b, long c) {
        return (a & b) | (c & (a | b));
    }

    /** Leaves each given only in its own two triads of its box. Givens that clash come out as a contradiction later. */
    static void load(Grid puzzle, long[] triads) {
        byte[] digits = puzzle.digits();
        long everything = word(DIGITS, DIGITS);
        for (int top = 0; top < WORDS; top += 3) {
            long first = givensOfLine(digits, top, 0);
            long second = givensOfLine(digits, top, 1);
            long third = givensOfLine(digits, top, 2);
            triads[top] = everything & ~(second | third);
            triads[top + 1] = everything & ~(first | third);
            triads[top + 2] = everything & ~(first | second);
        }
    }

    /** Reads triads that leave one digit for each cell. */
    static Grid solution(long[] triads) {
        byte[] digits = new byte[Shape.NINE.cells()];
        for (int row = 0; row < 9; row++) {
            int top = row - row % 3;
            for (int line = 0; line < 3; line++) {
                int cells = (rows(triads[row]) & columns(triads[top + line])) << 1;
                int cell = 9 * row + line;
                digits[cell] = (byte) Integer.numberOfTrailingZeros(cells);
                digits[cell + 3] = (byte) Integer.numberOfTrailingZeros(cells >>> (FIELD_BITS + 1) << 1);
                digits[cell + 6] = (byte) Integer.numberOfTrailingZeros(cells >>> (2 * FIELD_BITS + 1) << 1);
            }
        }
        return new Grid(Shape.NINE, digits);
    }

    private static long givensOfLine(byte[] digits, int top, int line) {
        int row = 9 * (top + line);
        int column = 9 * top + line;
        return word(
                givens(digits, row) | givens(digits, row + 1) | givens(digits, row + 2),
                givens(digits, column) | givens(digits, column + 9) | givens(digits, column + 18));
    }

    /** The digits at one position of a band's three boxes. A blank falls on a guard bit, or off the end. */
    private static int givens(byte[] digits, int cell) {
        return (1 << digits[cell] | 1 << FIELD_BITS << digits[cell + 3] | 1 << (2 * FIELD_BITS) << digits[cell + 6])
                >>> 1;
    }
}
