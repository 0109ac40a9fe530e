package dev.bitsolve.benchmarks.flip;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The baseline for an all-on square: Gauss-Jordan on the whole matrix, a byte an entry, then every solution. */
final class FullMatrix {
    private final int cells;
    private final byte[][] matrix;
    private final int[] pivotRows;
    private final byte[] solution;
    private final List<byte[]> kernel = new ArrayList<>();

    FullMatrix(int side) {
        cells = side * side;
        matrix = allOnSystem(side);
        pivotRows = eliminate(matrix);
        solution = pivotValues(cells);
        for (int column = 0; column < cells; column++) {
            if (pivotRows[column] < 0) {
                byte[] quiet = pivotValues(column);
                quiet[column] = 1;
                kernel.add(quiet);
            }
        }
    }

    /** The textbook way: sets the free presses, and works out the others from the rows, last first. */
    int fewestByBackSubstitution() {
        int fewest = cells;
        byte[] candidate = new byte[cells];
        for (int chosen = 0; chosen < 1 << kernel.size(); chosen++) {
            int presses = 0;
            for (int cell = cells - 1, free = 0; cell >= 0; cell--) {
                int pressed = pivotRows[cell] < 0 ? (chosen >>> free++) & 1 : forced(cell, candidate);
                candidate[cell] = (byte) pressed;
                presses += pressed;
            }
            fewest = Math.min(fewest, presses);
        }
        return fewest;
    }

    private int forced(int cell, byte[] candidate) {
        byte[] row = matrix[pivotRows[cell]];
        int pressed = row[cells];
        for (int later = cell + 1; later < cells; later++) {
            pressed ^= row[later] & candidate[later];
        }
        return pressed;
    }

    /** Builds each solution from the kernel vectors that its number chooses. */
    int fewestByKernelSums() {
        int fewest = cells;
        byte[] candidate = new byte[cells];
        for (int chosen = 0; chosen < 1 << kernel.size(); chosen++) {
            System.arraycopy(solution, 0, candidate, 0, cells);
            for (int left = chosen; left != 0; left &= left - 1) {
                add(candidate, kernel.get(Integer.numberOfTrailingZeros(left)));
            }
            int presses = 0;
            for (byte pressed : candidate) {
                presses += pressed;
            }
            fewest = Math.min(fewest, presses);
        }
        return fewest;
    }

    /** Packs the vectors into words, and reaches each next solution with one of them. */
    int fewestByGraySweep() {
        long[] candidate = packed(solution);
        long[][] quiet = kernel.stream().map(FullMatrix::packed).toArray(long[][]::new);
        int fewest = Arrays.stream(candidate).mapToInt(Long::bitCount).sum();
        for (long step = 1; step < 1L << quiet.length; step++) {
            fewest = Math.min(fewest, addAndCount(candidate, quiet[Long.numberOfTrailingZeros(step)]));
        }
        return fewest;
    }

    private static int addAndCount(long[] sum, long[] term) {
        int count = 0;
        for (int word = 0; word < sum.length; word++) {
            sum[word] ^= term[word];
            count += Long.bitCount(sum[word]);
        }
        return count;
    }

    private static byte[][] allOnSystem(int side) {
        int cells = side * side;
        byte[][] matrix = new byte[cells][cells + 1];
        for (int cell = 0; cell < cells; cell++) {
            for (int press = 0; press < cells; press++) {
                int distance = Math.abs(cell / side - press / side) + Math.abs(cell % side - press % side);
                matrix[cell][press] = (byte) (distance <= 1 ? 1 : 0);
            }
            matrix[cell][cells] = 1;
        }
        return matrix;
    }

    /** For each column, the row of its pivot or -1. */
    private static int[] eliminate(byte[][] matrix) {
        int cells = matrix.length;
        int[] pivotRows = new int[cells];
        Arrays.fill(pivotRows, -1);
        for (int column = 0, rank = 0; column < cells; column++) {
            int found = rank;
            while (found < cells && matrix[found][column] == 0) {
                found++;
            }
            if (found < cells) {
                byte[] pivot = matrix[found];
                matrix[found] = matrix[rank];
                matrix[rank] = pivot;
                for (int row = 0; row < cells; row++) {
                    if (row != rank && matrix[row][column] != 0) {
                        add(matrix[row], pivot);
                    }
                }
                pivotRows[column] = rank++;
            }
        }
        return pivotRows;
    }

    private byte[] pivotValues(int column) {
        byte[] presses = new byte[cells];
        for (int cell = 0; cell < cells; cell++) {
            presses[cell] = pivotRows[cell] < 0 ? 0 : matrix[pivotRows[cell]][column];
        }
        return presses;
    }

    private static void add(byte[] sum, byte[] term) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] ^= term[i];
        }
    }

    private static long[] packed(byte[] vector) {
        long[] words = new long[(vector.length + 63) / 64];
        for (int i = 0; i < vector.length; i++) {
            words[i / 64] |= (long) vector[i] << i;
        }
        return words;
    }
}
