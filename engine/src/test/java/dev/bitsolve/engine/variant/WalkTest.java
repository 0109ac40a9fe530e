package dev.bitsolve.engine.variant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Difficulty;
import dev.bitsolve.engine.internal.logic.PlayerStep;
import dev.bitsolve.engine.internal.steps.Walk;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkTest {
    private static final long PLENTY = 10_000_000;
    private static final int PUZZLES = Boolean.getBoolean("bitsolve.exhaustive") ? 1000 : 2;

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void orderedKillersAndJigsawsAreUniqueAndRateAfreshAsOrderedBySoundSteps(Difficulty ordered) {
        for (int seed = 0; seed < 2 * PUZZLES; seed++) {
            VariantGenerator.Made made = new VariantGenerator(Variant.ofSide(9).build(), seed, PLENTY)
                    .randomCages(seed % 2 == 0)
                    .randomRegions(seed % 2 == 1)
                    .difficulty(ordered)
                    .generate(cell -> 80 - cell)
                    .orElseThrow();
            Solutions found = Solutions.of(made.variant(), made.givens(), 2, PLENTY);
            Walk.End end = solve(made.variant(), made.givens());

            assertThat(found.decided() && found.count() == 1)
                    .as("seed %d", seed)
                    .isTrue();
            assertThat(end.finished()).isTrue();
            assertThat(end.difficulty()).isEqualTo(ordered);
            for (int cell = 0; cell < 81; cell++) {
                assertThat(end.candidates()[cell]).isEqualTo(1 << (made.solution()[cell] - 1));
            }
            assertThat(end.steps())
                    .allMatch(step ->
                            step.text().length() <= 300 && !step.pattern().isEmpty());
        }
    }

    @Test
    void cageAndLeftoverSumSpeakAsAPlayerWould() {
        Variant killer = Variant.ofSide(9)
                .cage(OptionalInt.of(4), 0, 1)
                .cage(OptionalInt.of(19), 2, 3, 4)
                .cage(OptionalInt.of(15), 5, 6, 7)
                .build();
        assertThat(solve(killer, new byte[81]).steps())
                .map(PlayerStep::text)
                .contains(
                        "The cage of 4 at r1c1 can only be 1+3, so r1c1 and r1c2 cannot be 2, 4, 5, 6, 7, 8 or 9.",
                        "Row 1 adds up to 45 and its whole cages to 38, so r1c9 is 7.");
        assertThat(killer.walk(technique -> true, new Allowance(PLENTY))
                        .hint(new byte[81], null)
                        .steps())
                .as("a hint leaves out the removals that it does not rest on")
                .noneMatch(step -> step.text().contains("cage of 4"))
                .anyMatch(step -> step.text().endsWith("r1c9 is 7."));
    }

    @Test
    void stepsSayWhatACellLacksIfThatIsShorter_andWhichCageJoinsTwoCells_andWhatALeftoverSumRestsOn() {
        List<String> texts = IntStream.range(0, 3)
                .mapToObj(seed -> new VariantGenerator(Variant.ofSide(9).build(), seed, PLENTY)
                        .randomCages(true)
                        .difficulty(Difficulty.MEDIUM)
                        .generate(cell -> cell)
                        .orElseThrow())
                .flatMap(made -> solve(made.variant(), made.givens()).steps().stream())
                .map(PlayerStep::text)
                .toList();

        assertThat(texts)
                .noneMatch(text -> text.matches(".* is (\\d, ){3,}\\d or \\d.*"))
                .anyMatch(text -> text.matches(".*; r.c. is not \\d.*"))
                .anyMatch(text -> text.matches(".*; r.c. sees r.c.* through the cage of .*"))
                .anyMatch(text -> text.matches(".*, which leaves \\d+ for [^;]*; r.c. is .*"));
    }

    @Test
    void orderThatNoSmallGridMeetsEndsEarlyAndSaysWhy() {
        VariantGenerator generator =
                new VariantGenerator(Variant.ofSide(4).build(), 1, PLENTY).difficulty(Difficulty.DIABOLICAL);
        assertThat(generator.generate(cell -> cell)).isEmpty();
        assertThat(generator.missedOrder()).contains("the last of 200 tries was easy");
        assertThat(generator.work()).isLessThan(20_000);
    }

    @Test
    void jigsawUnderSeveralRulesIsFarFromTheBoxes() {
        Variant rules = Variant.ofSide(9).diagonals(true).antiKing(true).build();
        for (int seed = 0; seed < 3; seed++) {
            Variant made = new VariantGenerator(rules, seed, PLENTY)
                    .randomRegions(true)
                    .generate(cell -> cell)
                    .orElseThrow()
                    .variant();
            assertThat(IntStream.range(0, 81).filter(cell -> made.regionOf(cell) != rules.regionOf(cell)))
                    .hasSizeGreaterThan(15);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 11, 16, 19})
    void jigsawOfAnySideIsConnectedAndFarFromAnyBoxesOrLines(int side) {
        Variant made = new VariantGenerator(Variant.ofSide(side).build(), 1, PLENTY)
                .randomRegions(true)
                .givens(side * side - 2, side * side)
                .generate(cell -> cell)
                .orElseThrow()
                .variant();
        int[] regions = IntStream.range(0, side * side).map(made::regionOf).toArray();
        int[] start = new Layouts(side, new Random(0), new Allowance(PLENTY))
                .inBlocks(Variant.ofSide(side).build().regions);
        assertThat(IntStream.range(0, regions.length).filter(cell -> regions[cell] != start[cell]))
                .hasSizeGreaterThanOrEqualTo(side * side / 4);
        // Each cell takes the lowest number in its piece of a region, so connected regions leave one number each.
        int[] pieces = IntStream.range(0, regions.length).toArray();
        for (int i = 0; i < side * regions.length; i++) {
            int cell = i % regions.length;
            for (int other : new int[] {cell % side > 0 ? cell - 1 : cell, cell >= side ? cell - side : cell}) {
                if (regions[other] == regions[cell]) {
                    pieces[cell] = Math.min(pieces[cell], pieces[other]);
                    pieces[other] = pieces[cell];
                }
            }
        }
        assertThat(IntStream.of(pieces).distinct()).hasSize(side);
    }

    @Test
    void rulesThatNoJigsawMeetsEndEarlyAndSaySo() {
        VariantGenerator generator = new VariantGenerator(
                        Variant.ofSide(4).diagonals(true).antiKing(true).build(), 1, PLENTY)
                .randomRegions(true);
        assertThat(generator.generate(cell -> cell)).isEmpty();
        assertThat(generator.missedOrder()).contains("no jigsaw that these rules allow turned up");
        assertThat(generator.work()).isLessThan(100_000);
    }

    @Test
    @EnabledIfSystemProperty(named = "bitsolve.exhaustive", matches = "true")
    void givensOutOfReachEndEarlyAndSaySo() {
        VariantGenerator generator = new VariantGenerator(Variant.ofSide(6).build(), 1, PLENTY).givens(0, 4);
        assertThat(generator.generate(cell -> cell)).isEmpty();
        assertThat(generator.missedOrder().orElseThrow()).matches("the last of \\d+ tries had \\d+ givens");
        assertThat(generator.work()).isLessThan(1_100_000);
    }

    private static Walk.End solve(Variant variant, byte[] givens) {
        return variant.walk(technique -> true, new Allowance(PLENTY)).solve(givens, Difficulty.DIABOLICAL);
    }
}
