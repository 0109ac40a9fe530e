package dev.bitsolve.engine.internal.logic;

import static dev.bitsolve.engine.internal.logic.Workings.FULL_BUDGET;
import static dev.bitsolve.engine.internal.logic.Workings.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Run.Status;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProcedureTest {
    private static final String EASY =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    /** Arto Inkala's puzzle of 2012, which is beyond every technique here. */
    private static final String INKALA =
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    private static final String NEEDS_X_WING =
            "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";

    /** From the Sudoku Exchange puzzle bank. */
    private static final String NEEDS_RECTANGLE =
            "6...4...1.3...87....97.......3.96...9.6...1.3...12.5.......24....24...8.4...1...2";

    /** No cell of a sparse grid has three candidates or fewer. */
    @Test
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSearch_fillsABlankGrid() {
        assertThat(Workings.run("search:singles", ".".repeat(81)).status()).isEqualTo(Status.SOLVED);
    }

    @Test
    void basic_makesThePassesOfAPlainImplementation() {
        for (String puzzle : List.of(EASY, NEEDS_X_WING, INKALA, SOLUTION)) {
            PlainBasic plain = new PlainBasic(puzzle);

            Run run = run("basic", puzzle);

            assertThat(run.effort())
                    .isEqualTo(new Run.Effort(
                            plain.passes + plain.placements, plain.placements, plain.eliminations, plain.passes, 0));
            assertThat(run.candidates()).isEqualTo(plain.bits);
        }
    }

    @Test
    void basic_solvesAnEasyPuzzleAndIsStuckOnAHardOne() {
        assertThat(run("basic", EASY).grid()).hasToString(SOLUTION);
        assertThat(run("basic", EASY).status()).isEqualTo(Status.SOLVED);
        assertThat(run("basic", INKALA).status()).isEqualTo(Status.STUCK);
    }

    @Test
    void ladder_takesTheEasiestStepAndSaysWhy() {
        Run run = run("all", NEEDS_X_WING);

        assertThat(run.status()).isEqualTo(Status.SOLVED);
        assertThat(run.steps())
                .filteredOn(step -> step.technique().equals("x-wing"))
                .first()
                .satisfies(step -> {
                    assertThat(step.rating()).isEqualTo(3.2);
                    assertThat(step.remove()).contains(new Candidate(3, 7, 7));
                    assertThat(step.text())
                            .startsWith("The 7s of rows 2 and 6 must be in columns 4 and 8, one in each, so ");
                });
    }

    @Test
    void ladder_usesOnlyTheTechniquesNamed() {
        assertThat(run("naked-single", EASY).counts()).containsExactly(Map.entry("naked-single", 51));
        assertThat(run("singles", NEEDS_X_WING).status()).isEqualTo(Status.STUCK);
        assertThat(Procedure.named("singles").without("last-cell").techniques())
                .containsExactly("hidden-single", "naked-single");
    }

    @Test
    void names_ignoreCaseSpacesAndOrder() {
        Procedure procedure = Procedure.named(" Search: X-Wing + singles ");

        assertThat(procedure.name()).isEqualTo("search:x-wing+singles");
        assertThat(procedure.techniques()).containsExactly("last-cell", "hidden-single", "naked-single", "x-wing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xwing", "", "singles+", "search:", "singles+search:all"})
    void unknownName_isRefusedWithTheKnownOnes(String name) {
        assertThatThrownBy(() -> Procedure.named(name))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("unknown Sudoku method", "singles", "x-wing");
    }

    @Test
    void uniquenessTechniques_runOnlyOnAPuzzleProvedUnique() {
        Grid puzzle = Grid.parse(NEEDS_RECTANGLE);
        Procedure procedure = Procedure.named("wings+unique-rectangle");
        Outcome.Solved proof = (Outcome.Solved) Workings.solve(puzzle);

        assertThat(procedure.run(puzzle, proof, FULL_BUDGET).status()).isEqualTo(Status.SOLVED);
        assertThat(List.of(new Outcome.Solved(proof.solution(), false), new Outcome.OverBudget()))
                .allMatch(known -> procedure.run(puzzle, known, FULL_BUDGET).status() == Status.STUCK);
    }

    @Test
    void severalSolutions_leaveEveryLadderStuckWithAllOfThemPossible() {
        String twoWays = SOLUTION.substring(0, 32) + ".42.42685.79." + SOLUTION.substring(45);

        Run run = run("all", twoWays);

        assertThat(run.status()).isEqualTo(Status.STUCK);
        assertThat(Arrays.stream(run.candidates()))
                .filteredOn(mask -> Masks.count(mask) > 1)
                .containsExactly(0b101, 0b101, 0b101, 0b101);
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "singles", "all", "search:basic", "search:all"})
    void contradiction_isImpossible(String procedure) {
        assertThat(run(procedure, "531" + EASY.substring(3)).status()).isEqualTo(Status.IMPOSSIBLE);
        assertThat(run(procedure, "55" + SOLUTION.substring(2)).status()).isEqualTo(Status.IMPOSSIBLE);
    }

    @Test
    void search_solvesWhatLogicCannotAndGuessesLessWithAStrongerLadder() {
        Run weak = run("search:basic", INKALA);
        Run strong = run("search:wings", INKALA);

        assertThat(run("all", INKALA).status()).isEqualTo(Status.STUCK);
        assertThat(List.of(weak, strong)).allMatch(run -> run.grid().solves(Grid.parse(INKALA)));
        assertThat(strong.effort().guesses())
                .isPositive()
                .isLessThan(weak.effort().guesses());
        assertThat(run("search:singles", EASY).effort().guesses()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "all", "search:singles"})
    void budget_changesNothingButWhetherTheRunEnds(String name) {
        Grid puzzle = Grid.parse(NEEDS_X_WING);
        Allowance plenty = new Allowance(FULL_BUDGET);
        Run full = Procedure.named(name).run(puzzle, null, true, plenty);

        Run enough = Procedure.named(name).run(puzzle, Workings.solve(puzzle), plenty.unitsSpent());
        Run tooLittle = Procedure.named(name).run(puzzle, Workings.solve(puzzle), plenty.unitsSpent() / 2);

        assertThat(enough.status()).isEqualTo(full.status());
        assertThat(enough.effort()).isEqualTo(full.effort());
        assertThat(enough.candidates()).isEqualTo(full.candidates());
        assertThat(enough.steps()).hasToString(full.steps().toString());
        assertThat(tooLittle.status()).isEqualTo(Status.OVER_BUDGET);
    }

    @Test
    void otherSizes_areRefused() {
        assertThatThrownBy(() -> run("all", "1...............")).hasMessageContaining("this one is 4x4");
    }

    /** The basic procedure word for word. */
    private static final class PlainBasic {
        final int[] bits = new int[81];
        final boolean[] known = new boolean[81];
        int passes;
        int eliminations;
        int placements;

        PlainBasic(String puzzle) {
            for (int cell = 0; cell < 81; cell++) {
                known[cell] = puzzle.charAt(cell) != '.';
                bits[cell] = known[cell] ? 1 << (puzzle.charAt(cell) - '1') : 0x1FF;
            }
            for (int before = -1; before < placements && IntStream.range(0, 81).anyMatch(cell -> !known[cell]); ) {
                before = placements;
                pass();
                for (int cell = 0; cell < 81; cell++) {
                    if (!known[cell] && Integer.bitCount(bits[cell]) == 1) {
                        known[cell] = true;
                        placements++;
                    }
                }
            }
        }

        private void pass() {
            passes++;
            for (int a = 0; a < 81; a++) {
                for (int b = 0; known[a] && b < 81; b++) {
                    boolean sees = a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3);
                    if (a != b && sees && (bits[b] & bits[a]) != 0) {
                        bits[b] &= ~bits[a];
                        eliminations++;
                    }
                }
            }
        }
    }
}
