package dev.bitsolve.engine.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Difficulty;
import dev.bitsolve.engine.internal.logic.Order;
import dev.bitsolve.engine.internal.logic.Procedure;
import dev.bitsolve.engine.internal.logic.Run;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated puzzles, held to the plain solver and to a fresh rating. */
class OrderTest {
    private static final int PER_CLASS = Boolean.getBoolean("bitsolve.exhaustive") ? 10_000 : 40;
    private static final long FULL = 10_000_000;

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void eachClass_isUniqueSymmetricAndRatedAsOrdered(Difficulty difficulty) {
        Order order = new Order(difficulty.least(), difficulty.most(), null);
        Set<String> shapes = new HashSet<>();
        for (int seed = 0; seed < PER_CLASS; seed++) {
            Symmetry symmetry = List.of(Symmetry.values()).get(seed % Symmetry.values().length);
            Order.Result result = order.fill(seed, symmetry, new Allowance(FULL));
            Grid puzzle = result.draft().puzzle();
            Run run = rate(puzzle);

            assertThat(PlainSolver.solutions(puzzle)).as("seed %d", seed).isEqualTo(1);
            assertThat(run.grid()).isEqualTo(result.draft().solution());
            assertThat(run.rating()).isEqualTo(result.rating()).isBetween(difficulty.least(), difficulty.most());
            assertSymmetric(puzzle, symmetry);
            shapes.add(fingerprint(puzzle));
        }
        assertThat(shapes).hasSize(PER_CLASS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"naked-single", "x-wing", "xy-wing", "unique-rectangle", "w-wing", "bug"})
    void aNeededTechnique_isUsedByTheWholeLadder(String technique) {
        Order.Result result = new Order(1, 7.2, technique).fill(1, Symmetry.ROTATE_180, new Allowance(FULL));

        assertThat(rate(result.draft().puzzle()).counts()).containsKey(technique);
    }

    @Test
    void aNeededTechnique_isNamedInAnyLetterCase() {
        assertThat(new Order(1, 4, "X-Wing").fill(1, Symmetry.NONE, new Allowance(FULL)))
                .isEqualTo(new Order(1, 4, "x-wing").fill(1, Symmetry.NONE, new Allowance(FULL)));
    }

    @Test
    void theBudget_decidesOnlyWhetherThereIsAPuzzle() {
        Order order = new Order(3.0, 3.4, null);
        Allowance full = new Allowance(FULL);
        Order.Result result = order.fill(5, Symmetry.MIRROR, full);

        assertThat(order.fill(5, Symmetry.MIRROR, new Allowance(full.ticksSpent() / 1000 + 1)))
                .isEqualTo(result);
        assertThat(order.fill(5, Symmetry.MIRROR, new Allowance(full.ticksSpent() / 1000 - 1))
                        .draft())
                .isNull();
    }

    @Test
    void aSeed_givesTheSamePuzzleOnAnyJdk() {
        assertThat(new Order(2.5, 4.9, null)
                        .fill(1, Symmetry.ROTATE_180, new Allowance(FULL))
                        .draft()
                        .puzzle())
                .hasToString("9....74...76....59..3..4..7...69.....5.....8.....48...1..4..8..36....21...82....5");
    }

    @ParameterizedTest
    @CsvSource({"1.0,1.4,x-wing", "1.0,9,xwing", "0,0.9,", "3.01,3.09,", "1.3,1.4,", "2.1,2.2,", "11,12,"})
    void anOrderThatContradictsItself_isRefused(double least, double most, String needs) {
        assertThatThrownBy(() -> new Order(least, most, needs)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    @EnabledIfSystemProperty(named = "bitsolve.exhaustive", matches = "true")
    void givensOutOfReach_areGivenUpLongBeforeTheBudgetEnds() {
        Allowance allowance = new Allowance(FULL);
        assertThat(new Order(5, 9, null)
                        .givens(75, 80)
                        .fill(1, Symmetry.NONE, allowance)
                        .draft())
                .isNull();
        assertThat(allowance.unitsSpent()).isLessThan(FULL / 5);
    }

    private static Run rate(Grid puzzle) {
        return Procedure.named("all").run(puzzle, new SudokuSolver().solve(puzzle, FULL), FULL);
    }

    private static void assertSymmetric(Grid puzzle, Symmetry symmetry) {
        int size = puzzle.size();
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                int image = switch (symmetry) {
                    case ROTATE_180 -> (size - 1 - row) * size + size - 1 - column;
                    case ROTATE_90 -> (size - 1 - column) * size + row;
                    case MIRROR -> row * size + size - 1 - column;
                    case DIAGONAL -> column * size + row;
                    case NONE -> row * size + column;
                };
                assertThat(puzzle.digit(image) == 0).isEqualTo(puzzle.digit(row * size + column) == 0);
            }
        }
    }

    /** Labels each given by the labels of those that it sees and those with its digit, twice. No disguise changes that. */
    private static String fingerprint(Grid puzzle) {
        int[] givens =
                IntStream.range(0, 81).filter(cell -> puzzle.digit(cell) != 0).toArray();
        long[] labels = new long[81];
        for (int round = 0; round < 2; round++) {
            long[] next = new long[81];
            for (int cell : givens) {
                for (int other : givens) {
                    int relation = (Geometry.NINE.shareUnit(cell, other) ? 1 : 0)
                            + (puzzle.digit(cell) == puzzle.digit(other) ? 2 : 0);
                    next[cell] += new SplittableRandom(4 * labels[other] + relation).nextLong();
                }
            }
            labels = next;
        }
        return Arrays.toString(Arrays.stream(labels).sorted().toArray());
    }
}
