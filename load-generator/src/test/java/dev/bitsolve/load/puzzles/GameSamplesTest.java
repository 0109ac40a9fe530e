package dev.bitsolve.load.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Request;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The judges against replies that are well formed and false. That they pass true ones is tested with a worker. */
class GameSamplesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            check | "mistakes":[{"cell":[9,9],"kind":"wrong"}],"complete":false
            hint  | "via":[]
            count | "solutions":0,"exact":true
            rate  | "rating":3.0,"difficulty":"hard"
            """)
    void aTrueSolutionWithFalseFields_isWrong(String kind, String fields) {
        Sample sample = Workload.of(Mix.parse(kind), 1, 1, Workload.SINGLY).sample(0);
        Puzzle puzzle = Request.parse(sample.value()).puzzle(0);
        Outcome outcome = new SudokuSolver().solve(Grid.parse(((Puzzle.Sudoku) puzzle).cells()), 1_000_000);
        // A hint and a check hold no solution.
        String solution =
                kind.matches("hint|check") ? "" : "\"solution\":\"" + ((Outcome.Solved) outcome).solution() + "\",";
        String reply = "{\"id\":\"0\",\"type\":\"sudoku\",\"status\":\"solved\",%s\"unique\":true,%s}"
                .formatted(solution, fields);

        assertThat(sample.judge(reply.getBytes(UTF_8)).reason()).containsAnyOf("mistakes", "hint", "count", "rating");
    }
}
