package dev.bitsolve.engine.sudoku;

import static dev.bitsolve.engine.sudoku.Triads.FIELD_BITS;
import static dev.bitsolve.engine.sudoku.Triads.GUARD_BIT;
import static dev.bitsolve.engine.sudoku.Triads.columns;
import static dev.bitsolve.engine.sudoku.Triads.inTwoOrMore;
import static dev.bitsolve.engine.sudoku.Triads.rows;
import static dev.bitsolve.engine.sudoku.Triads.word;

/**
 * Removes from {@link Triads} what these rules exclude, a band at a time and with no branch on any candidate:
 *
 * <ol>
 *   <li>In a chute, a digit takes three triads, one in each line and box (locked candidates).
 *   <li>A triad that must hold three digits holds no other.
 *   <li>A digit with one cell left in its box takes that cell (hidden single).
 *   <li>A cell with one digit left takes it from the box's other triads (naked single).
 * </ol>
 */
final class Deduction {
    private static final long GUARDS = word(Triads.GUARDS, Triads.GUARDS);
    private static final long DIGITS = word(Triads.DIGITS, Triads.DIGITS);
    private static final long CONTRADICTION = -1;

    private Deduction() {}

    /** Applies the rules until they remove nothing more. False if they meet a contradiction. */
    static boolean settle(long[] triads) {
        int top = 0;
        for (int unchangedBands = 0; unchangedBands < 3; top = nextBand(top)) {
            long removed = narrowBand(triads, top);
            if (removed == CONTRADICTION) {
                return false;
            }
            unchangedBands = removed == 0 ? unchangedBands + 1 : 0;
        }
        return true;
    }

    private static int nextBand(int top) {
        return top == 6 ? 0 : top + 3;
    }

    private static long narrowBand(long[] triads, int top) {
        int next = nextBand(top);
        int last = nextBand(next);
        long a = triads[top];
        long b = triads[top + 1];
        long c = triads[top + 2];
        long supportOfA = word(inBand(b, c), inStacks(triads, next, last, 1, 2));
        long supportOfB = word(inBand(a, c), inStacks(triads, next, last, 0, 2));
        long supportOfC = word(inBand(a, b), inStacks(triads, next, last, 0, 1));
        a &= supportOfA;
        b &= supportOfB;
        c &= supportOfC;

        long confined = ~inTwoOrMore(a, b, c);
        a = limitToThree(a, confined);
        b = limitToThree(b, confined);
        c = limitToThree(c, confined);

        // A word crossed with another's halves swapped gives two cells of each box: (row i, column j) and (j, i).
        long spread = inTwoOrMore(a, b, c);
        long hidden = ~(spread | transposed(spread));
        long aa = cells(a, a, hidden);
        long ab = cells(a, b, hidden);
        long ac = cells(a, c, hidden);
        long bb = cells(b, b, hidden);
        long bc = cells(b, c, hidden);
        long cc = cells(c, c, hidden);
        long filled = (aa + DIGITS) & (ab + DIGITS) & (ac + DIGITS) & (bb + DIGITS) & (bc + DIGITS) & (cc + DIGITS);

        long nakedInA = naked(aa) | naked(ab) | naked(ac);
        long nakedInB = transposed(naked(ab)) | naked(bb) | naked(bc);
        long nakedInC = transposed(naked(ac) | naked(bc)) | naked(cc);
        a = (aa | ab | ac) & ~(nakedInB | nakedInC);
        b = (transposed(ab) | bb | bc) & ~(nakedInA | nakedInC);
        c = (transposed(ac | bc) | cc) & ~(nakedInA | nakedInB);
        if (((filled & GUARDS) | a | b | c) != (GUARDS | DIGITS)) {
            return CONTRADICTION;
        }

        long removed = (triads[top] ^ a) | (triads[top + 1] ^ b) | (triads[top + 2] ^ c);
        triads[top] = a;
        triads[top + 1] = b;
        triads[top + 2] = c;
        return removed;
    }

    /** For each box, the digits that two rows can place in the other two boxes of the band. */
    private static int inBand(long line, long otherLine) {
        int one = rows(line);
        int other = rows(otherLine);
        return (nextBox(one) & previousBox(other)) | (previousBox(one) & nextBox(other));
    }

    /** For each stack, the digits that two columns can place in two bands. */
    private static int inStacks(long[] triads, int top, int otherTop, int line, int otherLine) {
        return columns((triads[top + line] & triads[otherTop + otherLine])
                | (triads[top + otherLine] & triads[otherTop + line]));
    }

    private static int nextBox(int fields) {
        return fields >>> FIELD_BITS | fields << (2 * FIELD_BITS);
    }

    private static int previousBox(int fields) {
        return fields >>> (2 * FIELD_BITS) | fields << FIELD_BITS;
    }

    private static long limitToThree(long triads, long confined) {
        return triads & (confined | whereEmpty(withoutLowest(withoutLowest(triads & confined))));
    }

    /** A cell with two hidden singles keeps the lower, which leaves the other missing from its box. */
    private static long cells(long line, long crossingLine, long hidden) {
        long candidates = line & transposed(crossingLine);
        long forced = candidates & hidden;
        return (candidates & whereEmpty(forced)) | (forced & (GUARDS - forced));
    }

    private static long naked(long cells) {
        return cells & whereEmpty(withoutLowest(cells));
    }

    private static long transposed(long word) {
        return Long.rotateLeft(word, Integer.SIZE);
    }

    private static long withoutLowest(long fields) {
        return fields & (fields + DIGITS);
    }

    /** All nine digits in each field that is empty, and none in the others. */
    private static long whereEmpty(long fields) {
        long guards = (GUARDS - fields) & GUARDS;
        return guards - (guards >>> GUARD_BIT);
    }
}
