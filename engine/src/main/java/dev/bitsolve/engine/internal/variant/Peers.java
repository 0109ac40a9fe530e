package dev.bitsolve.engine.internal.variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Which cells must differ. Each cell has a bit set of {@link #words} longs over all the cells. */
public final class Peers {
    public final int words;
    final long[] bits;

    private final int side;

    public Peers(int side) {
        this.side = side;
        words = (side * side + 63) >>> 6;
        bits = new long[side * side * words];
    }

    public void allDiffer(int[] cells) {
        for (int word = 0; word < words; word++) {
            long group = 0;
            for (int cell : cells) {
                group |= cell >>> 6 == word ? 1L << cell : 0;
            }
            for (int cell : cells) {
                bits[cell * words + word] |= group;
            }
        }
        for (int cell : cells) {
            bits[cell * words + (cell >>> 6)] &= ~(1L << cell);
        }
    }

    void separate(int cell, int other) {
        if (cell != other) {
            bits[cell * words + (other >>> 6)] |= 1L << other;
            bits[other * words + (cell >>> 6)] |= 1L << cell;
        }
    }

    /** One word of the set of cells that differ from this one. */
    public long word(int cell, int word) {
        return bits[cell * words + word];
    }

    public boolean differ(int cell, int other) {
        return (bits[cell * words + (other >>> 6)] & (1L << other)) != 0;
    }

    /** The cells that differ from this one, in order. */
    public int[] of(int cell) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(bits[cell * words + word]);
        }
        int[] peers = new int[count];
        for (int word = 0, i = 0; word < words; word++) {
            for (long rest = bits[cell * words + word]; rest != 0; rest &= rest - 1) {
                peers[i++] = word * 64 + Long.numberOfTrailingZeros(rest);
            }
        }
        return peers;
    }

    /** The first cell, from {@code from} on, that differs from all of these; -1 if there is none. */
    public int nextSeeingAll(int[] cells, int from) {
        for (int word = from >>> 6; word < words; word++) {
            long seeing = word == from >>> 6 ? -1L << from : -1L;
            for (int cell : cells) {
                seeing &= bits[cell * words + word];
            }
            if (seeing != 0) {
                return word * 64 + Long.numberOfTrailingZeros(seeing);
            }
        }
        return -1;
    }

    /** The first peer that holds the same digit as {@code cell}, or -1. */
    public int firstEqual(int cell, byte[] grid) {
        for (int word = 0; word < words; word++) {
            for (long rest = bits[cell * words + word]; rest != 0; rest &= rest - 1) {
                int peer = word * 64 + Long.numberOfTrailingZeros(rest);
                if (grid[peer] == grid[cell]) {
                    return peer;
                }
            }
        }
        return -1;
    }

    /** Splits cells into groups within which all differ. Each joins the first group that can take it. */
    public List<int[]> groups(int[] cells) {
        List<int[]> groups = new ArrayList<>();
        int[] left = cells.clone();
        int[] group = new int[side];
        for (int count = left.length, rest; count > 0; count = rest) {
            int size = 0;
            rest = 0;
            for (int i = 0; i < count; i++) {
                int member = 0;
                while (member < size && differ(left[i], group[member])) {
                    member++;
                }
                if (member == size && size < side) {
                    group[size++] = left[i];
                } else {
                    left[rest++] = left[i];
                }
            }
            groups.add(Arrays.copyOf(group, size));
        }
        return groups;
    }

    /** A lower bound on the cells' sum, from their groups. The upper bound mirrors it. */
    public int leastSum(int[] cells) {
        int least = 0;
        for (int[] group : groups(cells)) {
            least += group.length * (group.length + 1) / 2;
        }
        return least;
    }
}
