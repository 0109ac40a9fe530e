package dev.bitsolve.engine.internal.flip;

import dev.bitsolve.engine.flip.Board;
import dev.bitsolve.engine.flip.Rules;
import java.util.Arrays;

/**
 * The answer to every 4x4 board under the classic rules. A board is 16 bits: bit {@code row * 4 + column}, set for
 * black. A look-up allocates nothing and returns {@link #IMPOSSIBLE} or
 *
 * <pre>
 *   bit 16      the colour reached, set for black
 *   bits 0-15   the fewest presses; of several such sets, the lowest number
 * </pre>
 */
public final class FlipTable {
    public static final int SIDE = 4;
    public static final int IMPOSSIBLE = -1;

    private static final int ALL = 0xFFFF;
    private static final int BLACK = 1 << 16;

    /** Pressing everything is never the shortest way, so that value is free to mean no way. */
    private static final char NONE = ALL;

    private static final FlipTable SHARED = new FlipTable();

    /** By the {@link #place} of the cells that must change. */
    private final char[] fewest = new char[ALL + 1];

    private FlipTable() {
        int[] flips = new int[SIDE * SIDE];
        for (int cell = 0; cell < flips.length; cell++) {
            Board press = Board.of(SIDE, SIDE, 1L << cell);
            flips[cell] =
                    (int) Rules.CLASSIC.apply(Board.allOff(SIDE, SIDE), press).toWords()[0];
        }
        Arrays.fill(fewest, NONE);
        fewest[0] = 0;
        int[] changes = new int[ALL + 1];
        for (int presses = 1; presses <= ALL; presses++) {
            int change = changes[presses & (presses - 1)] ^ flips[Integer.numberOfTrailingZeros(presses)];
            changes[presses] = change;
            if (Integer.bitCount(presses) < Integer.bitCount(fewest[place(change)])) {
                fewest[place(change)] = (char) presses;
            }
        }
    }

    /** A board and its opposite lie side by side, so that the ways to both colours cost one cache miss. */
    private static int place(int board) {
        return board ^ (-(board & 1) & (ALL - 1));
    }

    public static FlipTable shared() {
        return SHARED;
    }

    /** The way to whichever colour is nearer; to black, if both are as near. */
    public int toEither(int board) {
        int black = toBlack(board);
        int white = toWhite(board);
        return moves(black) <= moves(white) ? black : white;
    }

    public int toWhite(int board) {
        char presses = fewest[place(board)];
        return presses == NONE ? IMPOSSIBLE : presses;
    }

    public int toBlack(int board) {
        char presses = fewest[place(board) ^ 1];
        return presses == NONE ? IMPOSSIBLE : presses | BLACK;
    }

    public static int presses(int answer) {
        return answer & ALL;
    }

    public static int moves(int answer) {
        return Integer.bitCount(presses(answer));
    }

    public static boolean reachesBlack(int answer) {
        return (answer & BLACK) != 0;
    }
}
