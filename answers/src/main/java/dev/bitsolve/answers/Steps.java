package dev.bitsolve.answers;

import static dev.bitsolve.schemas.internal.Refusals.badField;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Candidate;
import dev.bitsolve.engine.internal.logic.Difficulty;
import dev.bitsolve.engine.internal.logic.Link;
import dev.bitsolve.engine.internal.logic.PlayerStep;
import dev.bitsolve.engine.internal.logic.Procedure;
import dev.bitsolve.engine.internal.logic.Unit;
import dev.bitsolve.engine.internal.steps.Walk;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.internal.Json;
import dev.bitsolve.schemas.internal.Selection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The engine's techniques as a request names them, and its steps as a reply holds them. */
final class Steps {
    /** Putting a step into words and fields, which the engine does only when asked. */
    private static final int TICKS_PER_STEP = 3000;

    private static final Procedure WHOLE_LADDER = Procedure.named("all");
    private static final int TECHNIQUES = WHOLE_LADDER.techniques().size();

    private Steps() {}

    /** The techniques that a request allows. */
    static Procedure ladderOf(Request request) {
        for (String method : request.methods()) {
            if (procedure(method).isSearch()) {
                throw badField(request.task() + " does not guess; a search is a method for compare");
            }
        }
        return request.methods().isEmpty() ? WHOLE_LADDER : procedure(String.join("+", request.methods()));
    }

    static boolean isWholeLadder(Procedure procedure) {
        return procedure.techniques().size() == TECHNIQUES;
    }

    static Procedure procedure(String method) {
        try {
            return Procedure.named(method);
        } catch (IllegalArgumentException unknown) {
            throw badField(String.valueOf(unknown.getMessage()));
        }
    }

    static List<Map<String, Object>> fieldsOf(List<? extends PlayerStep> steps, Selection wanted, Allowance allowance) {
        boolean inWords = wanted.hasAny("text", "name", "nudge", "units", "pattern", "links");
        allowance.charge((long) (inWords ? TICKS_PER_STEP : TICKS_PER_STEP / 10) * steps.size());
        return steps.stream().map(step -> fieldsOf(step, inWords)).toList();
    }

    static String difficulty(double rating) {
        return wireName(Difficulty.of(rating));
    }

    /** The general ladder. Its techniques that the rated one also has are allowed as they are there. */
    static Walk walk(Sudoku sudoku, Procedure procedure, Allowance allowance) {
        Set<String> allowed = Set.copyOf(procedure.techniques());
        return sudoku.variant()
                .walk(
                        technique -> technique.equals("supposition")
                                ? allowed.contains("forcing-net")
                                : allowed.contains(technique)
                                        || !WHOLE_LADDER.techniques().contains(technique),
                        allowance);
    }

    /** {@code masks} holds the digits still possible in each cell, bit 0 being digit 1. */
    static Result stuck(int[] masks, Answer.Solution known) {
        Result stuck = new Result(new Answer.Stuck(Sudoku.rowsOf(masks), known.unique()));
        return known.unique() ? stuck.put("solution", known.solution()) : stuck;
    }

    static String wireName(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static Map<String, Object> fieldsOf(PlayerStep step, boolean inWords) {
        Map<String, Object> fields = Json.object("technique", step.technique(), "rating", step.rating());
        fields.put("place", candidates(step.place()));
        fields.put("remove", candidates(step.remove()));
        if (inWords) {
            fields.put("text", step.text());
            fields.put("name", step.name());
            fields.put("nudge", step.nudge());
            fields.put("units", step.units().stream().map(Steps::unit).toList());
            fields.put("pattern", candidates(step.pattern()));
            List<Link> links = step.links();
            if (!links.isEmpty()) {
                fields.put("links", links.stream().map(Steps::link).toList());
            }
        }
        return fields;
    }

    private static Map<String, Object> unit(Unit unit) {
        return Json.object("kind", wireName(unit.kind()), "index", unit.index());
    }

    private static Map<String, Object> link(Link link) {
        return Json.object("from", candidate(link.from()), "to", candidate(link.to()), "strong", link.strong());
    }

    private static List<List<Integer>> candidates(List<Candidate> candidates) {
        return candidates.stream().map(Steps::candidate).toList();
    }

    private static List<Integer> candidate(Candidate candidate) {
        return List.of(candidate.row(), candidate.column(), candidate.digit());
    }
}
