package dev.bitsolve.engine.sudoku;

import dev.bitsolve.engine.Allowance;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Makes 9x9 puzzles with one solution each. A seed always gives the same sequence. An instance belongs to one thread. */
public final class SudokuGenerator {
    private static final int CELLS = 81;
    private static final int EASY_GIVENS = 36;

    /** What a 9x9 search costs before its first guess. */
    private static final int TICKS_PER_SEARCH = 1200;

    /** A puzzle with its one solution. */
    public record Draft(Grid puzzle, Grid solution) {}

    private final SplittableRandom random;
    private final SudokuSolver solver = new SudokuSolver();

    public SudokuGenerator(long seed) {
        random = new SplittableRandom(seed);
    }

    /** A puzzle of about 36 givens that the solver finishes with no guess. */
    public Grid easy() {
        return thinned(Symmetry.NONE, EASY_GIVENS, 0, new Allowance(Long.MAX_VALUE))
                .puzzle();
    }

    /** A puzzle that needs every one of its givens, and costs the solver at least two guesses. */
    public Grid hard() {
        while (true) {
            Grid puzzle = thinned(Symmetry.NONE, 0, Long.MAX_VALUE, new Allowance(Long.MAX_VALUE))
                    .puzzle();
            if (solver.solve(puzzle, 1) instanceof Outcome.OverBudget) {
                return puzzle;
            }
        }
    }

    /**
     * A fresh full grid, less all the givens that it can spare in that symmetry. The allowance decides only whether
     * there is a result; null if it runs out.
     */
    public @Nullable Draft draft(Symmetry symmetry, Allowance allowance) {
        Draft draft = thinned(symmetry, 0, Long.MAX_VALUE, allowance);
        return allowance.isSpent() ? null : draft;
    }

    /** Blanks cells in random order, and keeps those without which so many units do not prove the solution unique. */
    private Draft thinned(Symmetry symmetry, int fewestGivens, long units, Allowance allowance) {
        Grid solution = fullGrid(allowance);
        byte[] digits = solution.digits().clone();
        byte[] blank = new byte[CELLS];
        byte[] untried = digits.clone();
        int givens = CELLS;
        for (int cell : permutation(CELLS)) {
            if (untried[cell] != 0 && givens > fewestGivens && !allowance.isSpent()) {
                symmetry.copy(cell, 9, blank, untried);
                symmetry.copy(cell, 9, blank, digits);
                allowance.charge(TICKS_PER_SEARCH);
                if (solver.solve(new Grid(Geometry.NINE, digits), allowance.part(units))
                                instanceof Outcome.Solved solved
                        && solved.unique()) {
                    givens--;
                } else {
                    symmetry.copy(cell, 9, solution.digits(), digits);
                }
            }
        }
        return new Draft(new Grid(Geometry.NINE, digits), solution);
    }

    /** The boxes on the diagonal share no line, and any filling of them can be completed. */
    private Grid fullGrid(Allowance allowance) {
        byte[] digits = new byte[CELLS];
        for (int box = 0; box < 3; box++) {
            int[] filling = permutation(9);
            for (int i = 0; i < 9; i++) {
                digits[(3 * box + i / 3) * 9 + 3 * box + i % 3] = (byte) (filling[i] + 1);
            }
        }
        Allowance unlimited = new Allowance(Long.MAX_VALUE);
        Outcome.Solved completed = (Outcome.Solved) solver.solve(new Grid(Geometry.NINE, digits), unlimited);
        allowance.charge(TICKS_PER_SEARCH + unlimited.ticksSpent());
        return reshuffle(completed.solution());
    }

    /**
     * The same puzzle in disguise, for any size: bands, stacks and the lines within them reordered, digits relabelled,
     * and perhaps transposed. The number of solutions is kept.
     */
    public Grid reshuffle(Grid grid) {
        Geometry geometry = grid.geometry();
        int size = geometry.size();
        int[] rows = lineOrder(size, geometry.boxRows());
        int[] columns = lineOrder(size, geometry.boxColumns());
        int[] labels = permutation(size);
        byte[] relabelled = new byte[size + 1];
        for (int digit = 1; digit <= size; digit++) {
            relabelled[digit] = (byte) (labels[digit - 1] + 1);
        }
        boolean transpose = geometry.boxRows() == geometry.boxColumns() && random.nextBoolean();
        int rowStep = transpose ? 1 : size;
        int columnStep = transpose ? size : 1;
        byte[] digits = new byte[geometry.cells()];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                digits[row * size + column] =
                        relabelled[grid.digit(rows[row] * rowStep + columns[column] * columnStep)];
            }
        }
        return new Grid(geometry, digits);
    }

    private int[] lineOrder(int size, int linesPerBox) {
        int[] order = new int[size];
        int line = 0;
        for (int group : permutation(size / linesPerBox)) {
            for (int within : permutation(linesPerBox)) {
                order[line++] = group * linesPerBox + within;
            }
        }
        return order;
    }

    private int[] permutation(int length) {
        int[] order = new int[length];
        for (int i = 0; i < length; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }
}
