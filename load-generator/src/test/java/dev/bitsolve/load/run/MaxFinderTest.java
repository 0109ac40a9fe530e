package dev.bitsolve.load.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bitsolve.load.report.Measurement;
import dev.bitsolve.load.report.Report;
import dev.bitsolve.load.report.Search.Outcome;
import dev.bitsolve.load.report.Search.Step;
import dev.bitsolve.load.report.Simulated;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaxFinderTest {
    private static final Plan FIRST = new Plan(
            new Shape.Steady(1000), Plan.ANY_COUNT, Simulated.LENGTH, Duration.ZERO, Duration.ZERO, Keys.NONE, false);

    private final List<Step> announced = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {90, 1000, 23_456})
    void theSearchEndsWithinAFewPercentOfTheCapacity(int capacity) {
        MaxFinder.Found found = find(rate -> Simulated.run(rate, capacity, 5), Duration.ofSeconds(60));

        assertThat((double) found.search().maxRate()).isBetween(capacity * 0.95, capacity * 1.03);
        assertThat(found.search().steps())
                .isEqualTo(announced)
                .extracting(Step::outcome)
                .contains(Outcome.BACKLOG);
        assertThat(found.measurement().total().sent())
                .isEqualTo(found.search().maxRate() * Simulated.LENGTH.toSeconds());
    }

    @Test
    void latencyCapsTheRateBelowTheCapacity() {
        MaxFinder.Found found = find(rate -> Simulated.run(rate, 100_000, rate / 100), Duration.ofMillis(50));

        assertThat(found.search().maxRate()).isBetween(4700L, 5099L);
    }

    @Test
    void oneBadP99IsTriedAgain() {
        MaxFinder.Found found =
                find(rate -> Simulated.run(rate, 3000, announced.isEmpty() ? 900 : 5), Duration.ofMillis(50));

        assertThat(announced.subList(0, 2))
                .extracting(Step::rate, Step::outcome)
                .containsExactly(tuple(1000L, Outcome.P99), tuple(1000L, Outcome.HELD));
        assertThat(found.search().maxRate()).isGreaterThan(2800);
    }

    @Test
    void aColdStartThatSpoilsSeveralStepsDoesNotCapTheSearch() {
        MaxFinder.Found found =
                find(rate -> Simulated.run(rate, 3000, announced.size() < 3 ? 900 : 5), Duration.ofMillis(50));

        assertThat(found.search().maxRate()).isBetween(2800L, 3100L);
    }

    @Test
    void aLimitThatNoRateMeetsEndsTheSearchAndFailsTheReport() {
        MaxFinder.Found found = find(rate -> Simulated.run(rate, 100_000, 80), Duration.ofMillis(50));

        assertThat(announced).hasSize(14);
        assertThat(Report.judge(found.measurement(), new Report.Thresholds(null, null), found.search())
                        .failures())
                .containsExactly("The search found no rate that holds.");
    }

    @Test
    void aFaultEndsTheSearchAndIsTheRunThatIsReported() {
        MaxFinder.Found found =
                find(rate -> Simulated.run(rate, 100_000, 5, rate < 4000 ? 0 : 3), Duration.ofMillis(50));

        assertThat(announced).extracting(Step::outcome).containsExactly(Outcome.HELD, Outcome.HELD, Outcome.FAULT);
        assertThat(found.measurement().total().wrong()).isEqualTo(3);
    }

    @Test
    void aStopKeepsTheBestWholeStep() {
        MaxFinder.Found found = new MaxFinder(FIRST, Duration.ofMillis(50), () -> announced.size() == 2, announced::add)
                .find(plan -> Simulated.run(rateOf(plan), 100_000, 5));

        assertThat(found.search().maxRate()).isEqualTo(2000);
        assertThat(found.measurement().perSecond()).isEqualTo(2000);
    }

    private MaxFinder.Found find(IntFunction<Measurement> fleet, Duration limit) {
        return new MaxFinder(FIRST, limit, () -> false, announced::add).find(plan -> fleet.apply(rateOf(plan)));
    }

    private static int rateOf(Plan plan) {
        return (int) ((Shape.Steady) plan.shape()).rate();
    }
}
