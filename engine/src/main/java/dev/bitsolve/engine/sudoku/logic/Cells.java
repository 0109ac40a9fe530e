package dev.bitsolve.engine.sudoku.logic;

/** A set of cells, numbered 0 to 80 row by row: cells 0-63 are the bits of {@code low}, the rest those of {@code high}. */
record Cells(long low, long high) {
    static final Cells NONE = new Cells(0, 0);
    static final Cells ALL = new Cells(-1L, (1L << (81 - 64)) - 1);

    static Cells of(int cell) {
        return new Cells(cell < 64 ? 1L << cell : 0, cell < 64 ? 0 : 1L << (cell - 64));
    }

    Cells with(int cell) {
        return or(of(cell));
    }

    Cells and(Cells other) {
        return new Cells(low & other.low, high & other.high);
    }

    Cells or(Cells other) {
        return new Cells(low | other.low, high | other.high);
    }

    Cells minus(Cells other) {
        return new Cells(low & ~other.low, high & ~other.high);
    }

    boolean isEmpty() {
        return (low | high) == 0;
    }

    boolean contains(int cell) {
        return ((cell < 64 ? low >>> cell : high >>> (cell - 64)) & 1) != 0;
    }

    boolean containsAll(Cells other) {
        return ((other.low & ~low) | (other.high & ~high)) == 0;
    }

    boolean overlaps(Cells other) {
        return ((other.low & low) | (other.high & high)) != 0;
    }

    int count() {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    int first() {
        return low != 0 ? Long.numberOfTrailingZeros(low) : 64 + Long.numberOfTrailingZeros(high);
    }

    int[] toArray() {
        int[] cells = new int[count()];
        int length = 0;
        for (long rest = low; rest != 0; rest &= rest - 1) {
            cells[length++] = Long.numberOfTrailingZeros(rest);
        }
        for (long rest = high; rest != 0; rest &= rest - 1) {
            cells[length++] = 64 + Long.numberOfTrailingZeros(rest);
        }
        return cells;
    }

    /** The other cells that share a unit with every one of these. */
    Cells commonPeers() {
        Cells common = ALL;
        for (int cell : toArray()) {
            common = common.and(Units.peers(cell));
        }
        return common;
    }
}
