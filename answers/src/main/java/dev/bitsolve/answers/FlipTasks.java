package dev.bitsolve.answers;

import static dev.bitsolve.schemas.internal.Refusals.badField;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.flip.Board;
import dev.bitsolve.engine.flip.FlipOutcome;
import dev.bitsolve.engine.flip.FlipSolver;
import dev.bitsolve.engine.internal.flip.FlipComparison;
import dev.bitsolve.engine.internal.flip.FlipComparison.Verdict;
import dev.bitsolve.engine.internal.flip.FlipMethod;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.TaskName;
import dev.bitsolve.schemas.internal.Json;
import dev.bitsolve.schemas.internal.RequestFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Answers the tasks for flip and Lights Out but {@code generate}. */
final class FlipTasks {
    /** Past any limit, and safe to shift by. */
    private static final int AMPLE_NULLITY = 40;

    private static final long TICKS_PER_DRAWING = 300;
    private static final long TICKS_PER_DRAWN_CELL = 10;

    private final Request request;
    private final boolean last;

    FlipTasks(Request request, boolean last) {
        if (request.task() == TaskName.EXPLAIN && !request.methods().isEmpty()) {
            throw badField("methods on a " + request.type().wireName() + " request needs the task compare");
        }
        this.request = request;
        this.last = last;
    }

    Result solve(Puzzle puzzle, Allowance allowance) {
        return FlipGame.of((Puzzle.Flip) puzzle).verdict(allowance, last);
    }

    /** Presses commute, so any press of a shortest way can come first. */
    Result hint(Puzzle puzzle, Allowance allowance) {
        Result result = solve(puzzle, allowance);
        if (!(result.answer() instanceof Answer.Presses way)) {
            return result;
        }
        return way.presses().isEmpty()
                ? result.put("complete", true)
                : result.put(
                        "hint", Json.object("press", Json.cell(way.presses().get(0))));
    }

    /** Each goal that can be reached has 2^nullity sets of presses. */
    Result count(Puzzle puzzle, Allowance allowance) {
        FlipGame game = FlipGame.of((Puzzle.Flip) puzzle);
        FlipOutcome outcome = game.solve(allowance);
        Result result = game.result(outcome, last);
        long solutions = 0;
        if (outcome instanceof FlipOutcome.Solved solved && !result.isOverBudget()) {
            long goals = FlipSolver.shared().reachableGoals(game.board(), game.rules(), game.target());
            solutions = goals << Math.min(solved.nullity(), AMPLE_NULLITY);
        }
        long limit = request.options().get(RequestFields.LIMIT);
        return result.put("solutions", Math.min(solutions, limit)).put("exact", solutions <= limit);
    }

    Result explain(Puzzle puzzle, Allowance allowance) {
        FlipGame game = FlipGame.of((Puzzle.Flip) puzzle);
        FlipOutcome outcome = game.solve(allowance);
        Result result = game.result(outcome, last);
        if (outcome instanceof FlipOutcome.Impossible impossible) {
            return result.put("nullity", impossible.nullity())
                    .put(
                            "witnesses",
                            impossible.witnesses().stream()
                                    .map(witness -> Json.cells(FlipGame.cells(witness.cells())))
                                    .toList());
        }
        if (outcome instanceof FlipOutcome.Solved solved && result.answer() instanceof Answer.Presses way) {
            int cells = puzzle.rows() * puzzle.columns();
            if (cells <= Limits.DRAWN_CELLS
                    && way.moves() > 0
                    && request.options().selection().has("boards")) {
                allowance.charge(way.moves() * (TICKS_PER_DRAWING + TICKS_PER_DRAWN_CELL * cells));
                result.put("boards", afterEach(way.presses(), game));
            }
            result.put("nullity", solved.nullity());
        }
        return result;
    }

    /** Each named method runs once, in the order given, or else all. An unknown name refuses the whole request. */
    Handler comparison() {
        List<FlipMethod> named = FlipRuns.methods(request.methods());
        List<FlipMethod> methods = request.options().selection().has("methods") ? named : List.of();
        return (puzzle, allowance) -> {
            FlipGame game = FlipGame.of((Puzzle.Flip) puzzle);
            FlipComparison compared = FlipComparison.of(game.board(), game.rules(), game.target(), methods, allowance);
            if (!last && compared.runs().stream().anyMatch(run -> run.verdict() == Verdict.OVER_BUDGET)) {
                return Result.OVER_BUDGET;
            }
            List<Map<String, Object>> runs =
                    compared.runs().stream().map(FlipTasks::fieldsOf).toList();
            return game.result(compared.outcome(), last).put("methods", runs);
        };
    }

    private static Map<String, Object> fieldsOf(FlipComparison.Run run) {
        String status =
                run.verdict() == Verdict.OVER_BUDGET ? Status.GAVE_UP.wireName() : Steps.wireName(run.verdict());
        Map<String, Object> fields = Json.object("name", run.method().label(), "status", status, "steps", run.steps());
        if (run.verdict() == Verdict.SOLVED) {
            fields.put("moves", run.moves());
        }
        return fields;
    }

    private static List<List<String>> afterEach(List<Cell> presses, FlipGame game) {
        Board now = game.board();
        Board none = Board.allOff(now.rows(), now.columns());
        List<List<String>> boards = new ArrayList<>();
        for (Cell press : presses) {
            now = game.rules().apply(now, none.toggled(press.row(), press.column()));
            boards.add(FlipGame.bitBoard(now).toRows(game.type()));
        }
        return boards;
    }
}
