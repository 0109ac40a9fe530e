package dev.bitsolve.engine.internal.logic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests every technique without the public corpus. A new technique fails here until it has a position. */
class TechniquePositionsTest {
    static Stream<String> techniques() {
        return Techniques.ALL.stream().map(Technique::name);
    }

    @ParameterizedTest
    @MethodSource("techniques")
    void findsItsStepAndNoneThatContradictsTheSolution(String technique) throws IOException {
        String[] columns = lineOf(technique).split(" ", -1);
        String grid = columns[1];
        Grid puzzle = Grid.parse(grid.replaceAll("[a-i]", "."));
        Position position = Workings.position(puzzle);
        for (int cell = 0; cell < grid.length(); cell++) {
            if (Character.isLetter(grid.charAt(cell))) {
                position.place(cell, grid.charAt(cell) - 'a' + 1);
            }
        }
        candidates(columns[2]).forEach(each -> position.remove(each.row() * 9 + each.column(), each.digit()));

        List<Step> steps = Workings.everyStep(Techniques.named(technique), position);

        assertThat(steps).anySatisfy(step -> {
            assertThat(step.place()).containsExactlyInAnyOrderElementsOf(candidates(columns[3]));
            assertThat(step.remove()).containsExactlyInAnyOrderElementsOf(candidates(columns[4]));
        });
        assertThat(steps).allSatisfy(step -> {
            assertThat(step.text()).hasSizeBetween(20, 300);
            assertThat(step.nudge()).contains(step.name()).doesNotContainPattern("r\\dc\\d");
            assertThat(step.pattern())
                    .isNotEmpty()
                    .allMatch(each -> Masks.has(position.options(each.row() * 9 + each.column()), each.digit()));
            assertThat(step.links())
                    .allSatisfy(link -> assertThat(step.pattern()).contains(link.from(), link.to()));
        });
        Grid solution = ((Outcome.Solved) Workings.solve(puzzle)).solution();
        assertThat(Workings.contradictions(steps, solution)).isEmpty();
    }

    private static String lineOf(String technique) throws IOException {
        try (InputStream file = TechniquePositionsTest.class.getResourceAsStream("/technique-positions.txt")) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(technique + " "))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("technique-positions.txt has no line for " + technique));
        }
    }

    private static List<Candidate> candidates(String column) {
        return Stream.of(column.split(",", -1))
                .filter(text -> !text.equals("-"))
                .map(text -> new Candidate(text.charAt(0) - '1', text.charAt(1) - '1', text.charAt(2) - '0'))
                .toList();
    }
}
