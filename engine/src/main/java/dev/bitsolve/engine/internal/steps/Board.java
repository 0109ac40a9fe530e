package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.internal.variant.Peers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The digits placed so far, and the candidates of the other cells. In a set of digits, bit 0 stands for the digit 1. */
final class Board {
    final Layout layout;
    /** A filled cell has just its own digit. */
    final int[] candidates;
    /** The same, but empty for a filled cell. */
    final int[] open;

    /** For each digit, the open cells that can hold it: a set of {@link #words} longs, as in {@link Peers}. */
    private final long[] holders;

    private final int words;
    private final int[] changedAt;
    private int clock = 1;
    private int blanks;

    Board(Layout layout, byte[] filled, int @Nullable [] marks) {
        this.layout = layout;
        words = layout.peers.words;
        candidates = new int[filled.length];
        open = new int[filled.length];
        changedAt = new int[filled.length];
        holders = new long[layout.side * words];
        long[] blank = new long[words];
        long[] struck = new long[holders.length];
        for (int cell = 0; cell < filled.length; cell++) {
            if (filled[cell] == 0) {
                blank[cell >>> 6] |= 1L << cell;
                blanks++;
                continue;
            }
            candidates[cell] = 1 << (filled[cell] - 1);
            for (int word = 0; word < words; word++) {
                struck[(filled[cell] - 1) * words + word] |= layout.peers.word(cell, word);
            }
        }
        for (int digit = 0, at = 0; digit < layout.side; digit++) {
            for (int word = 0; word < words; word++, at++) {
                for (long rest = blank[word] & ~struck[at]; rest != 0; rest &= rest - 1) {
                    int cell = 64 * word + Long.numberOfTrailingZeros(rest);
                    int kept = layout.allowed[cell] & (marks == null ? -1 : marks[cell]) & 1 << digit;
                    open[cell] |= kept;
                    candidates[cell] |= kept;
                    holders[at] |= (long) (kept >>> digit) << cell;
                }
            }
        }
        layout.work.charge(100 + (6L + words) * filled.length + 2L * blanks * layout.side / 3);
    }

    boolean isFull() {
        return blanks == 0;
    }

    void place(int cell, int digit) {
        layout.work.charge(20 + 3L * layout.side);
        remove(cell, open[cell]);
        candidates[cell] = digit;
        blanks--;
        for (int word = 0, at = Integer.numberOfTrailingZeros(digit) * words; word < words; word++, at++) {
            long peers = holders[at] & layout.peers.word(cell, word);
            holders[at] ^= peers;
            for (; peers != 0; peers &= peers - 1) {
                int peer = 64 * word + Long.numberOfTrailingZeros(peers);
                candidates[peer] ^= digit;
                open[peer] ^= digit;
                changedAt[peer] = clock;
            }
        }
    }

    void remove(int cell, int digits) {
        for (int rest = open[cell] & digits; rest != 0; rest &= rest - 1) {
            holders[Integer.numberOfTrailingZeros(rest) * words + (cell >>> 6)] ^= 1L << cell;
        }
        candidates[cell] &= ~digits;
        open[cell] &= ~digits;
        changedAt[cell] = ++clock;
    }

    /** Places singles, with no steps for them, until the wanted cells are filled or none is left. Says which. */
    boolean fillsBySingles(int[] wanted) {
        List<Area> houses = layout.houses;
        for (int next = 0, quiet = 0; quiet < houses.size(); next = next + 1 == houses.size() ? 0 : next + 1) {
            int[] cells = houses.get(next).cells();
            layout.work.charge(4 + 2L * cells.length);
            int once = 0;
            int twice = 0;
            int naked = 0;
            for (int cell : cells) {
                int digits = open[cell];
                twice |= once & digits;
                once |= digits;
                naked |= digits & ((digits & (digits - 1)) - 1) >> 31;
            }
            int hidden = once & ~twice;
            quiet = (hidden | naked) == 0 ? quiet + 1 : 0;
            for (int rest = quiet == 0 ? places(cells, hidden | naked) : 0; rest != 0; rest &= rest - 1) {
                int cell = cells[Integer.numberOfTrailingZeros(rest)];
                int digits = (open[cell] & hidden) != 0 ? open[cell] & hidden : open[cell];
                if (Integer.bitCount(digits) == 1) {
                    place(cell, digits);
                }
            }
            if (quiet == 0 && places(wanted, -1) == 0) {
                return true;
            }
        }
        return places(wanted, -1) == 0;
    }

    /** Whether a digit has a place that sees all of some of the cells, which are a set of indexes. */
    boolean hasPlaceSeeingAll(int digit, int[] cells, int indexes) {
        int at = Integer.numberOfTrailingZeros(digit) * words;
        // Three words at a time, which is all of a grid up to 13x13: each loop over the cells ends unpredictably.
        for (int a = 0; a < words; a += 3) {
            int b = Math.min(a + 1, words - 1);
            int c = Math.min(a + 2, words - 1);
            long first = holders[at + a];
            long second = holders[at + b];
            long third = holders[at + c];
            for (int rest = indexes; rest != 0; rest &= rest - 1) {
                int cell = cells[Integer.numberOfTrailingZeros(rest)];
                first &= layout.peers.word(cell, a);
                second &= layout.peers.word(cell, b);
                third &= layout.peers.word(cell, c);
            }
            if ((first | second | third) != 0) {
                return true;
            }
        }
        return false;
    }

    /** For each digit, its {@link #places}. */
    int[] placesByDigit(int[] cells) {
        layout.work.charge(10 + 6L * cells.length);
        int[] places = new int[layout.side];
        for (int i = 0; i < cells.length; i++) {
            for (int rest = open[cells[i]]; rest != 0; rest &= rest - 1) {
                places[Integer.numberOfTrailingZeros(rest)] |= 1 << i;
            }
        }
        return places;
    }

    /** Always more than 0. */
    int now() {
        return clock;
    }

    /** Everything has changed since the time 0. */
    boolean hasChanged(int[] cells, int since) {
        if (since == 0 || since == clock) {
            return since == 0;
        }
        layout.work.charge(2 + cells.length);
        for (int cell : cells) {
            if (changedAt[cell] > since) {
                return true;
            }
        }
        return false;
    }

    /** The open cells among these that can hold any of the digits, as a set of indexes. */
    int places(int[] cells, int digits) {
        int places = 0;
        for (int i = 0; i < cells.length; i++) {
            places |= (-(open[cells[i]] & digits) >>> 31) << i;
        }
        return places;
    }

    static int[] select(int[] cells, int indexes) {
        int[] selected = new int[Integer.bitCount(indexes)];
        for (int i = 0, rest = indexes; rest != 0; rest &= rest - 1) {
            selected[i++] = cells[Integer.numberOfTrailingZeros(rest)];
        }
        return selected;
    }
}
