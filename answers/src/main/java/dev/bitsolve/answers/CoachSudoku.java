package dev.bitsolve.answers;

import static dev.bitsolve.schemas.internal.Refusals.badField;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Hint;
import dev.bitsolve.engine.internal.logic.PlayerStep;
import dev.bitsolve.engine.internal.logic.Procedure;
import dev.bitsolve.engine.internal.rules.Rule;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.TaskName;
import dev.bitsolve.schemas.internal.Json;
import dev.bitsolve.schemas.internal.RequestFields;
import dev.bitsolve.schemas.internal.Selection;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Answers {@code check} for Sudoku, and {@code hint}, which checks first so that it never builds on a mistake. */
final class CoachSudoku {
    private static final int TICKS_PER_CELL = 40;
    private static final int TICKS_PER_CELL_FOR_CLASHES = 100;

    private final Request request;
    private final Selection wanted;
    private final Procedure procedure;

    CoachSudoku(Request request) {
        this.request = request;
        wanted = request.options().selection();
        procedure = Steps.ladderOf(request);
    }

    Result answer(Sudoku sudoku, Allowance allowance) {
        boolean hinting = request.task() == TaskName.HINT;
        byte[] filled = withEntries(sudoku);
        int[] given = Sudoku.masksOf(request, RequestFields.MARKS, sudoku.side());
        int[] written = request.options().get(RequestFields.PARTIAL_MARKS) ? null : given;
        int[] marks = new int[filled.length];
        Arrays.setAll(marks, cell -> written == null || filled[cell] != 0 ? -1 : written[cell]);
        allowance.charge((long) TICKS_PER_CELL * marks.length);

        Result verdict = sudoku.solve(allowance);
        if (!(verdict.answer() instanceof Answer.Solution solved)) {
            return verdict;
        }
        List<Map<String, Object>> mistakes = mistakes(sudoku, filled, marks, solved, allowance);
        Map<String, Object> standing = Json.object();
        if (!hinting || !mistakes.isEmpty()) {
            standing.put("mistakes", mistakes);
        }
        boolean solvable = mistakes.isEmpty();
        String position = Sudoku.cellsOf(filled);
        if (!solved.unique() && (hinting || wanted.hasAny("solvable", "complete"))) {
            Result rest = sudoku.withGivens(position).allowing(marks).solve(allowance);
            if (rest.isOverBudget()) {
                return rest;
            }
            solvable = rest.answer() instanceof Answer.Solution;
            standing.put("solvable", solvable);
        }
        boolean complete = solvable && !position.contains(".");
        if (!hinting || complete) {
            standing.put("complete", complete);
        }
        if (!hinting || complete || !solvable) {
            return verdict.putAll(standing);
        }
        Hint hint = sudoku.isRated()
                ? procedure.hint(sudoku.grid(), sudoku.allowed(), solved.unique(), Grid.of(filled), written, allowance)
                : Steps.walk(sudoku, procedure, allowance).hint(filled, written);
        if (allowance.isSpent()) {
            return Result.OVER_BUDGET;
        }
        return hint.found()
                ? withHint(verdict.putAll(standing), hint.steps(), written == null, allowance)
                : Steps.stuck(hint.candidates(), solved).putAll(standing);
    }

    private Result withHint(Result result, List<? extends PlayerStep> steps, boolean withVia, Allowance allowance) {
        int last = steps.size() - 1;
        result.put(
                "hint",
                Steps.fieldsOf(steps.subList(last, last + 1), wanted.within("hint"), allowance)
                        .get(0));
        return withVia && wanted.has("via")
                ? result.put("via", Steps.fieldsOf(steps.subList(0, last), wanted.within("via"), allowance))
                : result;
    }

    private byte[] withEntries(Sudoku sudoku) {
        String entries = request.options()
                .find(RequestFields.ENTRIES)
                .map(Puzzle.Sudoku::cells)
                .orElse(sudoku.cells());
        Sudoku.requireSide(RequestFields.ENTRIES, entries.length(), sudoku.side());
        byte[] digits = Sudoku.digitsOf(sudoku.cells());
        byte[] entered = Sudoku.digitsOf(entries);
        for (int cell = 0; cell < digits.length; cell++) {
            if (digits[cell] != 0 && entered[cell] != 0 && entered[cell] != digits[cell]) {
                throw badField("entries changes the given in " + Sudoku.cell(cell, sudoku.side()));
            }
            digits[cell] |= entered[cell];
        }
        return digits;
    }

    /** At most one for each cell: a clash, or else a broken rule, or else a wrong digit or a missing mark. */
    private static List<Map<String, Object>> mistakes(
            Sudoku sudoku, byte[] filled, int[] marks, Answer.Solution solved, Allowance allowance) {
        byte[] givens = Sudoku.digitsOf(sudoku.cells());
        byte[] solution = Sudoku.digitsOf(solved.solution());
        int side = sudoku.side();
        // A given is never a mistake, and neither is the digit of the only solution.
        IntPredicate suspect =
                cell -> givens[cell] == 0 && filled[cell] != 0 && !(solved.unique() && filled[cell] == solution[cell]);
        Map<Integer, Map<String, Object>> byCell = new TreeMap<>();
        // Digits that all belong to one solution cannot clash, and that is the usual case.
        if (IntStream.range(0, filled.length).anyMatch(cell -> filled[cell] != 0 && filled[cell] != solution[cell])) {
            allowance.charge((long) TICKS_PER_CELL_FOR_CLASHES * filled.length
                    + sudoku.variant().setUpTicks());
            int[] clashes = sudoku.variant().clashes(filled);
            for (int cell = 0; cell < filled.length; cell++) {
                if (suspect.test(cell) && clashes[cell] >= 0) {
                    note(byCell, cell, side, "clash").put("with", Json.cell(Sudoku.cell(clashes[cell], side)));
                }
            }
            for (Rule rule : sudoku.variant().rules()) {
                for (int cell : rule.culprits(filled)) {
                    if (suspect.test(cell) && !byCell.containsKey(cell)) {
                        note(byCell, cell, side, "rule").put("rule", rule.place());
                    }
                }
            }
        }
        for (int cell = 0; solved.unique() && cell < filled.length; cell++) {
            if (suspect.test(cell) || (marks[cell] & 1 << (solution[cell] - 1)) == 0) {
                note(byCell, cell, side, filled[cell] == 0 ? "missing-mark" : "wrong");
            }
        }
        return List.copyOf(byCell.values());
    }

    /** The cell's mistake, which is of this kind unless it has one already. */
    private static Map<String, Object> note(Map<Integer, Map<String, Object>> byCell, int cell, int side, String kind) {
        return byCell.computeIfAbsent(
                cell, key -> Json.object("cell", Json.cell(Sudoku.cell(cell, side)), "kind", kind));
    }
}
