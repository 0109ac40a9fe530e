package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What the tests of this package share. */
final class Workings {
    static final long FULL_BUDGET = 10_000_000;
    static final boolean EXHAUSTIVE = Boolean.getBoolean("bitsolve.exhaustive");

    private Workings() {}

    static Outcome solve(Grid puzzle) {
        return new SudokuSolver().solve(puzzle, 100 * FULL_BUDGET);
    }

    static Run run(String procedure, String puzzle) {
        Grid grid = Grid.parse(puzzle);
        return Procedure.named(procedure).run(grid, solve(grid), FULL_BUDGET);
    }

    /** Every step that the technique finds, not only the easiest. */
    static List<Step> everyStep(Technique technique, Position position) {
        List<Step> steps = new ArrayList<>();
        Finds all = new Finds(new Allowance(Long.MAX_VALUE)) {
            @Override
            boolean wants(int rating) {
                return true;
            }

            @Override
            void keep(Step step, int rating) {
                steps.add(step);
            }
        };
        all.ask(technique, position);
        return steps;
    }

    static Position position(Grid grid) {
        return Position.of(grid, null);
    }

    /** The steps that place a digit which the solution lacks, or remove one that it has. */
    static List<Step> contradictions(List<Step> steps, Grid solution) {
        Predicate<Candidate> isTrue = each -> solution.digit(each.row() * 9 + each.column()) == each.digit();
        return steps.stream()
                .filter(step -> !step.place().stream().allMatch(isTrue)
                        || step.remove().stream().anyMatch(isTrue))
                .toList();
    }

    /** Every {@code stride}th item, or all of them in an exhaustive run. */
    static <T> List<T> sample(List<T> items, int stride) {
        return IntStream.range(0, items.size())
                .filter(i -> EXHAUSTIVE || i % stride == 0)
                .mapToObj(items::get)
                .toList();
    }
}
