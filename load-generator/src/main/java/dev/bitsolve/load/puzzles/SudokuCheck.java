package dev.bitsolve.load.puzzles;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.SudokuRules;
import java.util.List;
import java.util.OptionalInt;

/**
 * Holds a Sudoku answer to the givens, the houses, the cages and the number of solutions.
 *
 * @param otherRules whether the request has rules that {@link PlainSudoku} does not know
 * @param solutions 0, 1, or 2 for several. Empty if that is too costly to find, or depends on other rules
 */
record SudokuCheck(Puzzle.Sudoku puzzle, SudokuRules rules, boolean otherRules, OptionalInt solutions)
        implements Check {
    /** For rules that {@link PlainSudoku} knows. */
    SudokuCheck(String cells, SudokuRules rules) {
        this(new Puzzle.Sudoku(cells), rules, false, new PlainSudoku(cells, rules).solutions(2));
    }

    @Override
    public Verdict judge(Answer answer) {
        if (answer instanceof Answer.Solution solved) {
            if (!solves(solved.solution())) {
                return Verdict.wrong("the solution breaks a rule or a given");
            }
            return solved.unique()
                    ? claim(1, "the puzzle has several solutions")
                    : claim(2, "the puzzle has only one solution");
        }
        if (otherRules && (answer instanceof Answer.Impossible || answer.status() == Status.INVALID)) {
            // The clash or the fault may lie in a rule that is not known here.
            return Verdict.UNPROVED;
        }
        if (answer instanceof Answer.Impossible impossible) {
            return impossible.conflict().isEmpty() || clash(impossible.conflict())
                    ? claim(0, "the puzzle can be solved")
                    : Verdict.wrong("the cells of the conflict do not clash");
        }
        return Check.noAnswer(answer, puzzle.side() <= 9 && solutions.isPresent());
    }

    private Verdict claim(int count, String otherwise) {
        if (solutions.isEmpty()) {
            return Verdict.UNPROVED;
        }
        return solutions.getAsInt() == count ? Verdict.RIGHT : Verdict.wrong(otherwise);
    }

    private boolean solves(String solution) {
        // Givens and dots are a pattern for the solutions that keep those givens.
        return solution.matches(puzzle.cells()) && new PlainSudoku(solution, rules).isSolved();
    }

    private boolean clash(List<Cell> conflict) {
        String givens = puzzle.cells();
        int[] cells = conflict.stream()
                .filter(cell ->
                        Math.min(cell.row(), cell.column()) >= 0 && Math.max(cell.row(), cell.column()) < puzzle.side())
                .mapToInt(cell -> cell.row() * puzzle.side() + cell.column())
                .filter(cell -> givens.charAt(cell) != '.')
                .toArray();
        return conflict.size() == 2
                && cells.length == 2
                && givens.charAt(cells[0]) == givens.charAt(cells[1])
                && new PlainSudoku(givens, rules).mustDiffer(cells[0], cells[1]);
    }
}
