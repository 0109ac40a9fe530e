package dev.bitsolve.engine.flip;

import java.util.Arrays;
import java.util.Objects;

/**
 * An immutable rectangle of bits: the cells that are on (black), or the cells to press. Bit
 * {@code row * columns + column} of its words is that cell.
 */
public final class Board {
    public static final int MAX_SIDE = 256;

    private final int rows;
    private final int columns;
    private final long[] words;

    /** Keeps {@code words}, which nobody may change afterwards. */
    Board(int rows, int columns, long[] words) {
        this.rows = rows;
        this.columns = columns;
        this.words = words;
    }

    /** Copies {@code words}, of which there must be just enough for the cells, with no bit set past the last cell. */
    public static Board of(int rows, int columns, long... words) {
        int cells = checkedCells(rows, columns);
        if (words.length != Bits.words(cells) || (words[words.length - 1] & ~Bits.lastWordMask(cells)) != 0) {
            throw new IllegalArgumentException("the words do not hold exactly " + rows + " x " + columns + " cells");
        }
        return new Board(rows, columns, words.clone());
    }

    public static Board allOff(int rows, int columns) {
        return new Board(rows, columns, new long[Bits.words(checkedCells(rows, columns))]);
    }

    public static Board allOn(int rows, int columns) {
        return allOff(rows, columns).inverted();
    }

    private static int checkedCells(int rows, int columns) {
        if (rows < 1 || columns < 1 || rows > MAX_SIDE || columns > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "a board has 1 to " + MAX_SIDE + " rows and columns, not " + rows + " x " + columns);
        }
        return rows * columns;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public boolean get(int row, int column) {
        return Bits.get(words, index(row, column));
    }

    /** The number of cells that are on. */
    public int count() {
        return Bits.weight(words);
    }

    public long[] toWords() {
        return words.clone();
    }

    /** This board with one cell, and not its neighbours, changed. */
    public Board toggled(int row, int column) {
        long[] changed = words.clone();
        Bits.flip(changed, index(row, column));
        return new Board(rows, columns, changed);
    }

    public Board inverted() {
        long[] inverse = new long[words.length];
        for (int i = 0; i < inverse.length; i++) {
            inverse[i] = ~words[i];
        }
        inverse[inverse.length - 1] &= Bits.lastWordMask(rows * columns);
        return new Board(rows, columns, inverse);
    }

    /** The cells in which two boards of one size differ. */
    public Board xor(Board other) {
        if (other.rows != rows || other.columns != columns) {
            throw new IllegalArgumentException(
                    "boards of " + rows + " x " + columns + " and " + other.rows + " x " + other.columns);
        }
        long[] sum = words.clone();
        Bits.add(sum, other.words);
        return new Board(rows, columns, sum);
    }

    /** The words themselves, to read only. */
    long[] words() {
        return words;
    }

    private int index(int row, int column) {
        return Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board
                && rows == board.rows
                && columns == board.columns
                && Arrays.equals(words, board.words);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * rows + columns) + Arrays.hashCode(words);
    }

    /** Rows of 0 and 1, parted by slashes. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < rows * columns; cell++) {
            text.append(cell > 0 && cell % columns == 0 ? "/" : "").append(Bits.bit(words, cell));
        }
        return text.toString();
    }
}
