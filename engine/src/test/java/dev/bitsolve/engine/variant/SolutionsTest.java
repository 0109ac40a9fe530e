package dev.bitsolve.engine.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.variant.Search;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolutionsTest {
    private static final long PLENTY = 10_000_000;
    private static final int LIMIT = 300;

    @ParameterizedTest(name = "side {0}")
    @CsvSource({
        "4, 2, 600, 16",
        "5, 1, 300, 23",
        "6, 2, 200, 28",
        "9, 3, 40, 46",
        "12, 3, 30, 60",
        "16, 4, 15, 80",
        "18, 3, 8, 90"
    })
    void countsAgreeWithBruteForceUnderRandomRules(int side, int boxRows, int rounds, int blanks) {
        int[] noneOneSeveral = new int[3];
        for (int seed = 0; seed < rounds; seed++) {
            Random random = new Random(seed * 7919L + side);
            PlainRules rules = new PlainRules(side, boxRows);
            byte[] givens = randomPuzzle(rules, blanks, random);
            long expected = rules.count(givens, LIMIT);
            noneOneSeveral[(int) Math.min(expected, 2)]++;

            Solutions found = Solutions.of(rules.variant(), givens, LIMIT, PLENTY);
            Search implied = rules.variant().search(new Allowance(PLENTY));
            implied.addImpliedRules();

            assertThat(found.decided()).as("seed %d", seed).isTrue();
            assertThat(found.count()).as("seed %d", seed).isEqualTo(expected);
            assertThat(found.first().filter(rules::isSolution).isPresent()).isEqualTo(expected > 0);
            assertThat(implied.run(implied.start(givens), LIMIT, Long.MAX_VALUE, null)
                            .count())
                    .as("seed %d, with implied rules", seed)
                    .isEqualTo(expected);
        }
        if (side <= 6) {
            assertThat(noneOneSeveral).doesNotContain(0);
        }
    }

    private static byte[] randomPuzzle(PlainRules rules, int blanks, Random random) {
        int side = rules.side;
        if (side <= 9) {
            Layouts layouts = new Layouts(side, random, new Allowance(PLENTY));
            layouts.bend(
                    rules.regions, rules.regions.clone(), layouts.anyDigits(rules.regions), random.nextInt(3) * 10);
            rules.diagonals = random.nextInt(4) == 0;
            rules.antiKnight = random.nextInt(6) == 0;
            rules.antiKing = random.nextInt(6) == 0;
        }
        Search bare = rules.variant().search(new Allowance(PLENTY));
        byte[] grid =
                bare.run(bare.start(new byte[side * side]), 1, 2000, random).first();
        if (grid == null) {
            grid = new byte[side * side];
            for (int cell = 0; cell < grid.length; cell++) {
                grid[cell] = (byte) (1 + (cell + cell / side * 2) % side);
            }
        }
        boolean[] taken = new boolean[grid.length];
        boolean overlap = random.nextInt(4) == 0;
        for (int cages = random.nextInt(3) * random.nextInt(2 * side); cages > 0; cages--) {
            rules.addRandomCage(grid, overlap ? new boolean[grid.length] : taken, random);
        }
        for (int marks = random.nextInt(3); marks > 0; marks--) {
            rules.allowed[random.nextInt(grid.length)] = ~(1 << random.nextInt(side));
        }
        for (int cell : Arrays.copyOf(new Layouts(side, random, new Allowance(0)).shuffledCells(), blanks)) {
            grid[cell] = 0;
        }
        return grid;
    }

    @Test
    void emptyGridsHaveThePublishedNumbersOfSolutions() {
        assertThat(Solutions.of(Variant.ofSide(4).build(), new byte[16], 1000, PLENTY)
                        .count())
                .isEqualTo(288);
        assertThat(Solutions.of(Variant.ofSide(5).build(), new byte[25], 200_000, PLENTY)
                        .count())
                .as("Latin squares")
                .isEqualTo(161_280);
    }

    @Test
    void sumsOutOfReachHaveNoSolution() {
        for (int side : new int[] {9, 25}) {
            for (int sum : new int[] {0, 9, 4 * side - 5, Integer.MAX_VALUE}) {
                Variant variant = Variant.ofSide(side)
                        .cage(OptionalInt.of(sum), 0, 1, 2, 3)
                        .build();
                Solutions found = Solutions.of(variant, new byte[side * side], 2, 1000);
                assertThat(found.decided() && found.count() == 0)
                        .as("side %d, sum %d", side, sum)
                        .isTrue();
            }
        }
    }

    @Test
    void cageLongerThanARowHasNoSolution() {
        int[] cells = IntStream.range(0, 40).toArray();
        Solutions found =
                Solutions.of(Variant.ofSide(9).cage(OptionalInt.empty(), cells).build(), new byte[81], 2, 1000);
        assertThat(found.decided() && found.count() == 0).isTrue();
    }

    @Test
    void searchStopsNearItsBudgetAndSetUpCounts() {
        Solutions cut = Solutions.of(Variant.ofSide(9).diagonals(true).build(), new byte[81], Long.MAX_VALUE, 1000);
        assertThat(cut.decided()).isFalse();
        assertThat(cut.work()).isBetween(1000L, 1020L);

        Solutions unstarted = Solutions.of(Variant.ofSide(25).build(), new byte[625], 1, 10);
        assertThat(unstarted.decided()).isFalse();
        assertThat(unstarted.work()).isZero();
    }

    @Test
    void clashesFollowTheRules() {
        byte[] grid = new byte[81];
        grid[2] = 5;
        grid[13] = 5;
        assertThat(Variant.ofSide(9).build().clashes(grid)).containsOnly(-1);
        int[] clashes = Variant.ofSide(9).antiKnight(true).build().clashes(grid);
        assertThat(new int[] {clashes[2], clashes[13]}).containsExactly(13, 2);
    }

    @Test
    void malformedRulesAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Variant.ofSide(26));
        assertThatIllegalArgumentException().isThrownBy(() -> Variant.ofSide(8).boxes(3, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> Variant.ofSide(4).regions(new int[16]));
        assertThatIllegalArgumentException().isThrownBy(() -> Variant.ofSide(4).cage(OptionalInt.empty(), 1, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Variant.ofSide(4).cage(OptionalInt.empty(), 16));
    }
}
