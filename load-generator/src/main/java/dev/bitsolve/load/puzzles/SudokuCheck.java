package dev.bitsolve.load.puzzles;

import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Cell;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Holds a Sudoku answer to the rules, the givens and the number of solutions.
 *
 * @param solutions as {@link SolutionCount} gives it
 */
record SudokuCheck(Grid puzzle, OptionalInt solutions) implements Check {
    SudokuCheck(Grid puzzle) {
        this(puzzle, SolutionCount.of(puzzle));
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
        if (answer instanceof Answer.Impossible impossible) {
            return impossible.conflict().isEmpty() || clash(impossible.conflict())
                    ? claim(0, "the puzzle can be solved")
                    : Verdict.wrong("the cells of the conflict do not clash");
        }
        return Check.noAnswer(answer, puzzle.size() <= 9 && solutions.isPresent());
    }

    private Verdict claim(int count, String otherwise) {
        if (solutions.isEmpty()) {
            return Verdict.UNPROVED;
        }
        return solutions.getAsInt() == count ? Verdict.RIGHT : Verdict.wrong(otherwise);
    }

    private boolean solves(String solution) {
        try {
            return Grid.parse(solution).solves(puzzle);
        } catch (IllegalArgumentException notAGrid) {
            return false;
        }
    }

    private boolean clash(List<Cell> conflict) {
        int size = puzzle.size();
        int[] cells = conflict.stream()
                .filter(cell -> Math.min(cell.row(), cell.column()) >= 0 && Math.max(cell.row(), cell.column()) < size)
                .mapToInt(cell -> cell.row() * size + cell.column())
                .filter(cell -> puzzle.digit(cell) != 0)
                .distinct()
                .toArray();
        if (conflict.size() != 2 || cells.length != 2 || puzzle.digit(cells[0]) != puzzle.digit(cells[1])) {
            return false;
        }
        int[] first = SolutionCount.units(size, cells[0]);
        int[] second = SolutionCount.units(size, cells[1]);
        return IntStream.range(0, first.length).anyMatch(unit -> first[unit] == second[unit]);
    }
}
