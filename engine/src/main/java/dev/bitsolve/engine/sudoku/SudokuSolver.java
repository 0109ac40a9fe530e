package dev.bitsolve.engine.sudoku;

import java.util.List;

/**
 * Solves grids and tells whether the solution is the only one. An instance belongs to one thread.
 *
 * <p>A budget counts work, never time. Its unit is scaled to about a microsecond on a current server core.
 */
public final class SudokuSolver {
    private long left;
    private int found;
    private byte[] first = new byte[0];

    public SudokuSolver() {}

    /** Names the code that {@link #solveAll} runs in this JVM, for a log line. */
    public static String path() {
        return "scalar";
    }

    /** The outcome depends on nothing but the grid and the budget. */
    public Outcome solve(Grid puzzle, long budget) {
        if (puzzle.conflict().isPresent()) {
            return new Outcome.Impossible();
        }
        left = budget;
        found = 0;
        search(puzzle.shape(), puzzle.digits().clone());
        if (left < 0) {
            return new Outcome.OverBudget();
        }
        return found == 0 ? new Outcome.Impossible() : new Outcome.Solved(Grid.of(first), found == 1);
    }

    /** One outcome for each puzzle, in order. Sizes may be mixed, and each puzzle has the whole budget. */
    public List<Outcome> solveAll(List<Grid> puzzles, long budget) {
        return puzzles.stream().map(puzzle -> solve(puzzle, budget)).toList();
    }

    private void search(Shape shape, byte[] digits) {
        int size = shape.size();
        int[] used = new int[3 * size];
        for (int cell = 0; cell < digits.length; cell++) {
            used[cell / size] |= 1 << digits[cell];
            used[size + cell % size] |= 1 << digits[cell];
            used[2 * size + shape.box(cell)] |= 1 << digits[cell];
        }
        int best = -1;
        int options = -1;
        for (int cell = 0; cell < digits.length; cell++) {
            int taken = used[cell / size] | used[size + cell % size] | used[2 * size + shape.box(cell)];
            int free = ((2 << size) - 2) & ~taken;
            if (digits[cell] == 0 && Integer.bitCount(free) < Integer.bitCount(options)) {
                best = cell;
                options = free;
            }
        }
        if (best < 0) {
            found++;
            first = digits.clone();
            return;
        }
        for (; options != 0 && found < 2 && --left >= 0; options &= options - 1) {
            digits[best] = (byte) Integer.numberOfTrailingZeros(options);
            search(shape, digits);
        }
        digits[best] = 0;
    }
}
