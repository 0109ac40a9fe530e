package dev.bitsolve.schemas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable flip or Lights Out board. Bit {@code row * columns + column} is set for a black or lit cell. */
public final class BitBoard implements Target {
    private final int rows;
    private final int columns;
    private final long[] words;

    private BitBoard(int rows, int columns, long[] words) {
        this.rows = rows;
        this.columns = columns;
        this.words = words;
    }

    /** Missing words count as 0; bits past the last cell are dropped. */
    public static BitBoard of(int rows, int columns, long... words) {
        if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > Limits.BOARD_SIDE) {
            throw new IllegalArgumentException(
                    "a board has 1 to " + Limits.BOARD_SIDE + " rows and columns, not " + rows + "x" + columns);
        }
        long[] copy = Arrays.copyOf(words, (rows * columns + 63) >>> 6);
        copy[copy.length - 1] &= -1L >>> (-(rows * columns) & 63);
        return new BitBoard(rows, columns, copy);
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public boolean isSet(int row, int column) {
        int cell = Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns);
        return (words[cell >>> 6] >>> cell & 1) != 0;
    }

    public long[] toWords() {
        return words.clone();
    }

    /** The rows in the letters of this type of puzzle: {@code b} and {@code w}, or {@code 1} and {@code 0}. */
    public List<String> toRows(PuzzleType type) {
        String letters = type.letters();
        List<String> text = new ArrayList<>(rows);
        char[] line = new char[columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                line[column] = letters.charAt(isSet(row, column) ? 1 : 0);
            }
            text.add(new String(line));
        }
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BitBoard that
                && rows == that.rows
                && columns == that.columns
                && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
        return (rows * 257 + columns) * 31 + Arrays.hashCode(words);
    }

    @Override
    public String toString() {
        return String.join("/", toRows(PuzzleType.LIGHTS_OUT));
    }
}
