package dev.bitsolve.engine.sudoku;

import static dev.bitsolve.engine.sudoku.Triads.FIELD;
import static dev.bitsolve.engine.sudoku.Triads.FIELD_BITS;
import static dev.bitsolve.engine.sudoku.Triads.columns;
import static dev.bitsolve.engine.sudoku.Triads.inTwoOrMore;
import static dev.bitsolve.engine.sudoku.Triads.rows;
import static dev.bitsolve.engine.sudoku.Triads.word;

/**
 * Chooses where to branch in settled {@link Triads}: in the open chute with the fewest candidates, on the digit with
 * the fewest triads there. Either branch then tends to fix three triads, in the part of the grid nearest to a
 * contradiction. A guess is packed in an int: the index of a word, times 64, plus a bit of that word.
 */
final class Guess {
    static final int NONE = -1;

    private static final int CHUTE_BITS = 3;
    private static final int SOLVED_CHUTE = 0xFF;
    private static final long FIRST_STACK = word(FIELD, FIELD);

    // Where the three boxes of each chute lie, bands first: 64 * (first word of the band) + lowest bit of the field.
    private static final int[] BOXES = boxesOfChutes();

    private Guess() {}

    /** Returns {@link #NONE} if the grid is solved. */
    static int choose(long[] triads) {
        int chute = tightestChute(triads);
        if (chute == NONE) {
            return NONE;
        }
        int first = BOXES[3 * chute];
        int second = BOXES[3 * chute + 1];
        int third = BOXES[3 * chute + 2];
        int openInFirst = open(triads, first);
        int openInSecond = open(triads, second);
        int openInThird = open(triads, third);
        int open = openInFirst | openInSecond | openInThird;
        int inTwoBoxes = open & ~(openInFirst & openInSecond & openInThird);
        int inTwoLinesOfEach = open & ~(anywhere(triads, first) | anywhere(triads, second) | anywhere(triads, third));
        int byPreference = inTwoBoxes | inTwoLinesOfEach << FIELD_BITS | open << (2 * FIELD_BITS);
        int digit = Integer.numberOfTrailingZeros(byPreference) % FIELD_BITS;

        // An open digit is open in two boxes at least, and in two lines of each: the first or else the second will do.
        int guess = BOXES[3 * chute + (~openInFirst >>> digit & 1)] + digit;
        return guess + Long.SIZE * (int) (~triads[wordOf(guess)] >>> guess & 1);
    }

    /** Takes the guessed digit from the box's two parallel triads. */
    static void affirm(int guess, long[] triads) {
        int word = wordOf(guess);
        int top = word - word % 3;
        long bit = 1L << guess;
        triads[top] &= ~bit;
        triads[top + 1] &= ~bit;
        triads[top + 2] &= ~bit;
        triads[word] |= bit;
    }

    /** Takes the guessed digit from its triad, in the words that start at {@code offset}. */
    static void deny(int guess, long[] triads, int offset) {
        triads[offset + wordOf(guess)] &= ~(1L << guess);
    }

    private static int wordOf(int position) {
        return position >>> 6;
    }

    /** Counts each digit's second and third triad in each box: a solved chute has none. */
    private static int tightestChute(long[] triads) {
        int best = Integer.MAX_VALUE;
        int left = 0;
        int middle = 0;
        int right = 0;
        for (int band = 0; band < 3; band++) {
            long a = triads[3 * band];
            long b = triads[3 * band + 1];
            long c = triads[3 * band + 2];
            long seconds = inTwoOrMore(a, b, c);
            long thirds = a & b & c;
            best = Math.min(best, rank(Long.bitCount(word(rows(seconds), rows(thirds))), band));
            long spare = word(columns(seconds), columns(thirds));
            left += Long.bitCount(spare & FIRST_STACK);
            middle += Long.bitCount(spare >>> FIELD_BITS & FIRST_STACK);
            right += Long.bitCount(spare >>> (2 * FIELD_BITS) & FIRST_STACK);
        }
        best = Math.min(Math.min(best, rank(left, 3)), Math.min(rank(middle, 4), rank(right, 5)));
        return best >>> CHUTE_BITS == SOLVED_CHUTE ? NONE : best & ((1 << CHUTE_BITS) - 1);
    }

    private static int rank(int spareCandidates, int chute) {
        return ((spareCandidates - 1) & SOLVED_CHUTE) << CHUTE_BITS | chute;
    }

    /** The digits that have two or three triads in a box. */
    private static int open(long[] triads, int box) {
        int top = wordOf(box);
        return (int) (inTwoOrMore(triads[top], triads[top + 1], triads[top + 2]) >>> box) & FIELD;
    }

    /** The digits that have all three triads in a box. */
    private static int anywhere(long[] triads, int box) {
        int top = wordOf(box);
        return (int) ((triads[top] & triads[top + 1] & triads[top + 2]) >>> box) & FIELD;
    }

    private static int[] boxesOfChutes() {
        int[] boxes = new int[18];
        for (int band = 0; band < 3; band++) {
            for (int stack = 0; stack < 3; stack++) {
                int rowTriads = Long.SIZE * 3 * band + FIELD_BITS * stack;
                boxes[3 * band + stack] = rowTriads;
                boxes[3 * (3 + stack) + band] = rowTriads + Integer.SIZE;
            }
        }
        return boxes;
    }
}
