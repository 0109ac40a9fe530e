package dev.bitsolve.benchmarks.sudoku;

import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/**
 * Sudoku on Sat4j, as a careful user would write it: a variable only for each digit that the givens leave open,
 * "exactly one" for each cell and for each digit of each unit, and a second search with the first solution forbidden.
 * For grids with square boxes and no clashing givens.
 */
final class SatSudoku {
    private record Placement(int cell, int digit) {}

    private final Grid puzzle;
    private final int size;
    private final Consumer<ISolver> limitNextSearch;
    private final List<Placement> variables = new ArrayList<>();
    private final ISolver solver = SolverFactory.newDefault();

    private SatSudoku(Grid puzzle, Consumer<ISolver> limitNextSearch) {
        this.limitNextSearch = limitNextSearch;
        this.puzzle = puzzle;
        size = puzzle.size();
    }

    /** Sets a limit in conflicts, because Sat4j starts a timer thread for each search that is limited by time. */
    static Outcome solve(Grid puzzle) {
        return new SatSudoku(puzzle, solver -> solver.setTimeoutOnConflicts(Integer.MAX_VALUE)).outcome();
    }

    static Outcome solve(Grid puzzle, Duration cap) {
        long deadline = System.nanoTime() + cap.toNanos();
        return new SatSudoku(puzzle, solver -> solver.setTimeoutMs(millisUntil(deadline))).outcome();
    }

    private static long millisUntil(long deadline) {
        return Math.max(1, Duration.ofNanos(deadline - System.nanoTime()).toMillis());
    }

    private Outcome outcome() {
        try {
            return searchTwice();
        } catch (ContradictionException e) {
            return new Outcome.Impossible();
        } catch (TimeoutException e) {
            return new Outcome.OverBudget();
        }
    }

    private Outcome searchTwice() throws ContradictionException, TimeoutException {
        encode();
        if (!isSatisfiable()) {
            return new Outcome.Impossible();
        }
        byte[] digits = new byte[size * size];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = (byte) puzzle.digit(cell);
        }
        VecInt differs = new VecInt();
        for (int literal : solver.model()) {
            if (literal > 0) {
                Placement placement = variables.get(literal - 1);
                digits[placement.cell()] = (byte) placement.digit();
                differs.push(-literal);
            }
        }
        try {
            solver.addClause(differs);
        } catch (ContradictionException noOtherSolution) {
            return new Outcome.Solved(Grid.of(digits), true);
        }
        return new Outcome.Solved(Grid.of(digits), !isSatisfiable());
    }

    private boolean isSatisfiable() throws TimeoutException {
        limitNextSearch.accept(solver);
        return solver.isSatisfiable();
    }

    private void encode() throws ContradictionException {
        int cells = size * size;
        boolean[] met = new boolean[4 * cells];
        for (int cell = 0; cell < cells; cell++) {
            if (puzzle.digit(cell) != 0) {
                for (int rule : rules(cell, puzzle.digit(cell))) {
                    met[rule] = true;
                }
            }
        }
        VecInt[] literals = new VecInt[met.length];
        Arrays.setAll(literals, rule -> new VecInt());
        for (int cell = 0; cell < cells; cell++) {
            for (int digit = 1; digit <= size; digit++) {
                int[] rules = rules(cell, digit);
                if (!met[rules[0]] && !met[rules[1]] && !met[rules[2]] && !met[rules[3]]) {
                    variables.add(new Placement(cell, digit));
                    for (int rule : rules) {
                        literals[rule].push(variables.size());
                    }
                }
            }
        }
        solver.newVar(variables.size());
        for (int rule = 0; rule < met.length; rule++) {
            if (!met[rule]) {
                solver.addExactly(literals[rule], 1);
            }
        }
    }

    /** The numbers of the four rules that a digit in a cell would meet. */
    private int[] rules(int cell, int digit) {
        int side = (int) Math.sqrt(size);
        int row = cell / size;
        int column = cell % size;
        int box = row / side * side + column / side;
        return new int[] {
            cell,
            (size + row) * size + digit - 1,
            (2 * size + column) * size + digit - 1,
            (3 * size + box) * size + digit - 1
        };
    }
}
