package dev.bitsolve.engine.flip;

/** Vectors over GF(2), packed so that element {@code i} is bit {@code i % 64} of word {@code i / 64}. */
final class Bits {
    private Bits() {}

    static int words(int bits) {
        return (bits + 63) >>> 6;
    }

    /** The bits that a vector of this length uses in its last word. */
    static long lastWordMask(int bits) {
        return -1L >>> -bits;
    }

    static boolean get(long[] vector, int index) {
        return bit(vector, index) != 0;
    }

    static long bit(long[] vector, int index) {
        return (vector[index >>> 6] >>> index) & 1;
    }

    static void flip(long[] vector, int index) {
        vector[index >>> 6] ^= 1L << index;
    }

    /** Adds the low bit of {@code bit} at {@code index}. */
    static void add(long[] vector, int index, long bit) {
        vector[index >>> 6] ^= (bit & 1) << index;
    }

    static void add(long[] sum, long[] term) {
        for (int i = 0; i < term.length; i++) {
            sum[i] ^= term[i];
        }
    }

    /** A new vector: {@code start} plus those of {@code terms} whose bits are set in {@code chosen}. */
    static long[] sum(long[] start, long[][] terms, long... chosen) {
        long[] sum = start.clone();
        for (int i = next(chosen, 0); i >= 0; i = next(chosen, i + 1)) {
            add(sum, terms[i]);
        }
        return sum;
    }

    /** Adds {@code length} bits of {@code source} to {@code sum}; neither range need start on a word. */
    static void addRange(long[] sum, int to, long[] source, int from, int length) {
        for (int done = 0; done < length; done += 64) {
            int count = Math.min(64, length - done);
            int read = from + done;
            long chunk = source[read >>> 6] >>> read;
            if ((read & 63) + count > 64) {
                chunk |= source[(read >>> 6) + 1] << -read;
            }
            chunk &= lastWordMask(count);
            int write = to + done;
            sum[write >>> 6] ^= chunk << write;
            if ((write & 63) + count > 64) {
                sum[(write >>> 6) + 1] ^= chunk >>> -write;
            }
        }
    }

    static int weight(long[] vector) {
        int weight = 0;
        for (long word : vector) {
            weight += Long.bitCount(word);
        }
        return weight;
    }

    /** The weight of the sum of two vectors. */
    static int distance(long[] a, long[] b) {
        int distance = 0;
        for (int i = 0; i < a.length; i++) {
            distance += Long.bitCount(a[i] ^ b[i]);
        }
        return distance;
    }

    static boolean overlap(long[] a, long[] b) {
        for (int i = 0; i < a.length; i++) {
            if ((a[i] & b[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    static boolean overlapIsOdd(long[] a, long[] b) {
        long overlap = 0;
        for (int i = 0; i < a.length; i++) {
            overlap ^= a[i] & b[i];
        }
        return (Long.bitCount(overlap) & 1) != 0;
    }

    /** The first set bit at or after {@code from}, or -1. */
    static int next(long[] vector, int from) {
        long mask = -1L << from;
        for (int i = from >>> 6; i < vector.length; i++, mask = -1L) {
            long word = vector[i] & mask;
            if (word != 0) {
                return (i << 6) + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }
}
