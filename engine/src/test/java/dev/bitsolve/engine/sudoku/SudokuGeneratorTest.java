package dev.bitsolve.engine.sudoku;

import static dev.bitsolve.engine.sudoku.Puzzles.FULL_BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.engine.Allowance;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SudokuGeneratorTest {
    private final SudokuGenerator generator = new SudokuGenerator(7);
    private final SudokuSolver solver = new SudokuSolver();

    @Test
    void aDraftStopsWithItsAllowance() {
        Allowance allowance = new Allowance(10);

        assertThat(new SudokuGenerator(1).draft(Symmetry.NONE, allowance)).isNull();
        assertThat(allowance.ticksSpent()).isLessThan(15_000);
    }

    @Test
    void easyPuzzlesAreUniqueAndNeedNoGuess() {
        assertThat(Stream.generate(generator::easy).limit(50))
                .doesNotHaveDuplicates()
                .allSatisfy(puzzle -> {
                    assertThat(PlainSolver.solutions(puzzle)).isOne();
                    assertThat(solver.solve(puzzle, 0)).isInstanceOf(Outcome.Solved.class);
                    assertThat(blanks(puzzle)).isBetween(40L, 45L);
                });
    }

    @Test
    void hardPuzzlesAreUniqueAndNeedGuesses() {
        assertThat(Stream.generate(generator::hard).limit(20))
                .doesNotHaveDuplicates()
                .allSatisfy(puzzle -> {
                    assertThat(PlainSolver.solutions(puzzle)).isOne();
                    assertThat(solver.solve(puzzle, 1)).isEqualTo(new Outcome.OverBudget());
                });
    }

    @Test
    void seedFixesTheSequence() {
        assertThat(sequence(1)).isEqualTo(sequence(1)).doesNotContainAnyElementsOf(sequence(2));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 9, 16, 25})
    void reshuffleKeepsAFullGridValid(int size) {
        Grid full = ((Outcome.Solved) solver.solve(Puzzles.blank(size), FULL_BUDGET)).solution();
        List<Grid> reshuffles =
                Stream.generate(() -> generator.reshuffle(full)).limit(20).toList();

        assertThat(reshuffles)
                .allMatch(grid -> grid.solves(Puzzles.blank(size)))
                .anyMatch(grid -> !grid.equals(full));
    }

    @Test
    void reshuffleKeepsBlanksAndUniqueness() {
        Grid reshuffled = generator.reshuffle(Puzzles.HARD);

        assertThat(blanks(reshuffled)).isEqualTo(blanks(Puzzles.HARD));
        assertThat(PlainSolver.solutions(reshuffled)).isOne();
    }

    private static List<Grid> sequence(long seed) {
        SudokuGenerator generator = new SudokuGenerator(seed);
        return List.of(generator.easy(), generator.hard(), generator.reshuffle(Puzzles.HARD));
    }

    private static long blanks(Grid grid) {
        return grid.toString().chars().filter(symbol -> symbol == '.').count();
    }
}
