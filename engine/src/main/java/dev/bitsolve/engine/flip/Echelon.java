package dev.bitsolve.engine.flip;

import java.util.Arrays;

/**
 * Independent vectors in reduced echelon form, each remembering which of the vectors put in it is the sum of. A row is
 * the vector's words followed by as many words of those labels.
 */
final class Echelon {
    private final int words;
    private final long[][] rowByPivot;
    private final long[] pivots;
    private int rank;

    /** For vectors of {@code bits} elements, labelled with numbers below {@code bits}. */
    Echelon(int bits) {
        words = Bits.words(bits);
        rowByPivot = new long[bits][];
        pivots = new long[words];
    }

    int rank() {
        return rank;
    }

    /** Keeps the vector unless it is a sum of those already kept, and says whether it did. */
    boolean add(long[] vector, int label) {
        long[] row = reduced(vector);
        int pivot = Bits.next(row, 0);
        if (pivot < 0 || pivot >= words * 64) {
            return false;
        }
        Bits.flip(row, words * 64 + label);
        for (int other = Bits.next(pivots, 0); other >= 0; other = Bits.next(pivots, other + 1)) {
            if (Bits.get(rowByPivot[other], pivot)) {
                Bits.add(rowByPivot[other], row);
            }
        }
        rowByPivot[pivot] = row;
        Bits.flip(pivots, pivot);
        rank++;
        return true;
    }

    /** The labels of the kept vectors whose sum is {@code vector}, if there are such. Linear in any case. */
    long[] express(long[] vector) {
        return Arrays.copyOfRange(reduced(vector), words, 2 * words);
    }

    /** At full rank, the labels of the vectors whose sum has only {@code element} set. */
    long[] expressUnit(int element) {
        return Arrays.copyOfRange(rowByPivot[element], words, 2 * words);
    }

    private long[] reduced(long[] vector) {
        long[] row = Arrays.copyOf(vector, 2 * words);
        for (int word = 0; word < words; word++) {
            for (long hits = vector[word] & pivots[word]; hits != 0; hits &= hits - 1) {
                Bits.add(row, rowByPivot[word * 64 + Long.numberOfTrailingZeros(hits)]);
            }
        }
        return row;
    }
}
