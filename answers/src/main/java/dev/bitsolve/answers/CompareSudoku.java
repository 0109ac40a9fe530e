package dev.bitsolve.answers;

import static dev.bitsolve.schemas.internal.Refusals.unsupported;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Procedure;
import dev.bitsolve.engine.internal.logic.Run;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.internal.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Answers {@code compare} for Sudoku. The methods draw on one budget. On the last try each may take an even share of
 * what is left, and one that needs more is listed as having given up; before that, the whole request is passed on.
 */
final class CompareSudoku {
    private static final List<Procedure> STANDARD = Procedure.standard();

    private final List<Procedure> procedures;
    private final boolean last;

    CompareSudoku(Request request, boolean last) {
        this.last = last;
        List<Procedure> named = request.methods().isEmpty()
                ? STANDARD
                : request.methods().stream().map(Steps::procedure).toList();
        procedures = request.options().selection().has("methods") ? named : List.of();
    }

    Result answer(Sudoku sudoku, Allowance allowance) {
        if (!sudoku.isRated()) {
            throw unsupported("compare is for 9x9 Sudoku under the usual rules");
        }
        Grid givens = sudoku.grid();
        Result verdict = sudoku.solve(allowance);
        if (verdict.isOverBudget()) {
            return verdict;
        }
        boolean unique = verdict.answer() instanceof Answer.Solution solved && solved.unique();
        List<Map<String, Object>> results = new ArrayList<>();
        for (Procedure procedure : procedures) {
            long share = allowance.unitsLeft() / (procedures.size() - results.size());
            Run run = procedure.run(givens, sudoku.allowed(), unique, last ? allowance.part(share) : allowance);
            if (run.status() == Run.Status.OVER_BUDGET && !last) {
                return Result.OVER_BUDGET;
            }
            results.add(result(procedure, run));
        }
        return verdict.put("methods", results);
    }

    private static Map<String, Object> result(Procedure procedure, Run run) {
        Run.Effort effort = run.effort();
        Map<String, Integer> counts = new LinkedHashMap<>();
        if (procedure.isBasic()) {
            counts.put("passes", effort.passes());
        } else if (procedure.isSearch()) {
            counts.put("guesses", Math.toIntExact(effort.guesses()));
        }
        counts.put("eliminations", Math.toIntExact(effort.eliminations()));
        counts.put("placements", Math.toIntExact(effort.placements()));
        Status status = switch (run.status()) {
            case SOLVED -> Status.SOLVED;
            case STUCK -> Status.STUCK;
            case IMPOSSIBLE -> Status.IMPOSSIBLE;
            case OVER_BUDGET -> Status.GAVE_UP;
        };
        return Json.object(
                "name", procedure.name(), "status", status.wireName(), "steps", effort.steps(), "counts", counts);
    }
}
