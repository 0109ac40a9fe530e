package dev.bitsolve.load.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuGenerator;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Cage;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.SudokuRules;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SudokuCheckTest {
    private static final String PUZZLE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    private static final String BLANK = ".".repeat(81);

    @Test
    void theSolutionIsRightOnlyWithTheTruthAboutUniqueness() {
        assertThat(judge(PUZZLE, new Answer.Solution(SOLUTION, true))).isEqualTo(Verdict.RIGHT);
        assertThat(judge(BLANK, new Answer.Solution(SOLUTION, false))).isEqualTo(Verdict.RIGHT);
        assertThat(judge(PUZZLE, new Answer.Solution(SOLUTION, false)).reason()).contains("only one");
        assertThat(judge(BLANK, new Answer.Solution(SOLUTION, true)).reason()).contains("several");
    }

    @Test
    void aGridThatIsBrokenUnfinishedOrAnotherPuzzlesIsWrong() {
        String relabelled = SOLUTION.replace('1', 'x').replace('2', '1').replace('x', '2');

        assertThat(Stream.of(PUZZLE, relabelled, "536" + SOLUTION.substring(3), "12", ""))
                .allSatisfy(grid -> assertThat(
                                judge(PUZZLE, new Answer.Solution(grid, true)).reason())
                        .contains("breaks"));
    }

    @Test
    void impossibleIsRightOnlyWithNoSolutionAndARealConflict() {
        String clashing = "55" + PUZZLE.substring(2);
        Answer impossible = new Answer.Impossible(List.of());

        assertThat(judge(PUZZLE, impossible)).isEqualTo(Verdict.wrong("the puzzle can be solved"));
        assertThat(judge("531" + PUZZLE.substring(3), impossible)).isEqualTo(Verdict.RIGHT);
        assertThat(judge(clashing, new Answer.Impossible(List.of(new Cell(0, 0), new Cell(0, 1)))))
                .isEqualTo(Verdict.RIGHT);
        assertThat(Stream.of(new Cell(0, 0), new Cell(1, 5), new Cell(0, 4), new Cell(0, 9)))
                .allSatisfy(other -> assertThat(judge(clashing, new Answer.Impossible(List.of(new Cell(0, 0), other)))
                                .reason())
                        .contains("do not clash"));
    }

    @Test
    void aClaimThatCouldNotBeTestedIsUnproved() {
        Check check = new SudokuCheck(new Puzzle.Sudoku(PUZZLE), SudokuRules.USUAL, false, OptionalInt.empty());

        assertThat(check.judge(new Answer.Solution(SOLUTION, false))).isEqualTo(Verdict.UNPROVED);
        assertThat(check.judge(new Answer.Solution(PUZZLE, true)).grade()).isEqualTo(Verdict.Grade.WRONG);
    }

    @Test
    void countsAgreeWithTheEngineOnDamagedPuzzles() {
        SudokuGenerator generator = new SudokuGenerator(3);
        SplittableRandom random = new SplittableRandom(3);
        Set<Integer> seen = new HashSet<>();
        for (int i = 0; i < 60; i++) {
            char[] cells = generator.hard().toString().toCharArray();
            cells[random.nextInt(81)] = "....123456789".charAt(random.nextInt(13));
            Grid grid = Grid.parse(new String(cells));
            int expected = new SudokuSolver().solve(grid, Long.MAX_VALUE) instanceof Outcome.Solved solved
                    ? solved.unique() ? 1 : 2
                    : 0;
            assertThat(solutions(grid)).as("%s", grid).hasValue(expected);
            seen.add(expected);
        }
        assertThat(seen).containsExactlyInAnyOrder(0, 1, 2);
    }

    @Test
    void aSixBySixHasBoxesOfTwoRowsAndThreeColumns() {
        assertThat(solutions(Grid.parse("1....." + "..1..." + ".".repeat(24)))).hasValue(0);
        assertThat(solutions(Grid.parse("1....." + "......" + ".1...." + ".".repeat(18))))
                .hasValue(2);
    }

    @Test
    void cagesAndDiagonalsAreHeldTooAndAnUnknownRuleProvesNothing() {
        Answer solved = new Answer.Solution(SOLUTION, true);
        Answer impossible = new Answer.Impossible(List.of());
        SudokuRules diagonals = SudokuRules.builder().diagonals(true).build();

        assertThat(new SudokuCheck(PUZZLE, cage(4 + 6)).judge(solved)).isEqualTo(Verdict.RIGHT);
        for (SudokuRules broken : List.of(cage(9), cage(11), diagonals)) {
            assertThat(new SudokuCheck(PUZZLE, broken).judge(solved).reason()).contains("breaks");
            assertThat(new SudokuCheck(PUZZLE, broken).judge(impossible)).isEqualTo(Verdict.RIGHT);
        }
        Check unknown = new SudokuCheck(new Puzzle.Sudoku(PUZZLE), SudokuRules.USUAL, true, OptionalInt.empty());
        assertThat(Stream.of(solved, impossible).map(unknown::judge)).containsOnly(Verdict.UNPROVED);
    }

    private static SudokuRules cage(int sum) {
        return SudokuRules.builder()
                .cage(Cage.of(sum, new Cell(0, 2), new Cell(0, 3)))
                .build();
    }

    private static OptionalInt solutions(Grid grid) {
        return new PlainSudoku(grid.toString(), SudokuRules.USUAL).solutions(2);
    }

    private static Verdict judge(String puzzle, Answer answer) {
        return new SudokuCheck(puzzle, SudokuRules.USUAL).judge(answer);
    }
}
