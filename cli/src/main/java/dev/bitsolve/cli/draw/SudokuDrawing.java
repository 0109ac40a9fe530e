package dev.bitsolve.cli.draw;

import dev.bitsolve.answers.SudokuVariants;
import dev.bitsolve.cli.draw.TextLines.Panel;
import dev.bitsolve.engine.internal.rules.Rule;
import dev.bitsolve.engine.internal.rules.Sketch;
import dev.bitsolve.pictures.SudokuLayout;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.CandidatesReply;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.ExplainReply;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.SudokuStep;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A Sudoku with its regions and cages, beside its solution or above what is left of its candidates. */
final class SudokuDrawing {
    static final String WIRE_DIGITS = "123456789ABCDEFGHIJKLMNOP";

    private final String givens;
    private final int side;
    private final SudokuLayout layout;
    private final boolean rated;
    private final List<String> constraints;
    private final String digits;
    private final TextLines text;

    SudokuDrawing(Puzzle.Sudoku sudoku, SudokuRules rules, String largeDigits, TextLines text) {
        givens = sudoku.cells();
        side = (int) Math.sqrt(givens.length());
        layout = new SudokuLayout(rules, side);
        digits = side > 9 ? largeDigits : WIRE_DIGITS;
        this.text = text;
        rated = side == 9 && rules.areUsualFor(side);
        List<Rule> all = rules.constraints().isEmpty()
                ? List.of()
                : SudokuVariants.of(rules, side).rules();
        constraints = all.stream()
                .filter(rule -> rule.place().startsWith("constraints"))
                .map(Sketch::inWords)
                .toList();
    }

    void puzzle() {
        text.panels(puzzlePanels());
        notes();
    }

    void answer(Reply reply) {
        List<Panel> panels = puzzlePanels();
        if (reply.answer() instanceof Answer.Solution solved) {
            verdict(solved.unique() ? "solved; the solution is unique" : "solved, but it has several solutions");
            List<List<String>> possible = new CandidatesReply(reply).candidates();
            panels.add(
                    possible.isEmpty() || solved.unique()
                            ? grid(solved.unique() ? "solution" : "one solution", solved.solution())
                            : grid(
                                    "possible digits",
                                    cell -> possible.get(cell / side).get(cell % side)));
        } else if (reply.answer() instanceof Answer.Impossible impossible) {
            verdict("impossible" + (reply.reason().isPresent() ? "" : "; " + why(impossible.conflict())));
            reply.reason().ifPresent(reason -> text.paragraph(reason, 2));
        } else if (reply.answer() instanceof Answer.Stuck stuck) {
            verdict("stuck; "
                    + (stuck.unique() ? "the allowed techniques do not finish it" : "it has several solutions"));
            panels.add(grid(
                    "candidates left",
                    cell -> stuck.candidates().get(cell / side).get(cell % side)));
        }
        text.panels(panels);
        notes();
        ExplainReply working = new ExplainReply(reply);
        if (!working.steps().isEmpty()) {
            steps(working);
        }
    }

    void hint(SudokuStep step) {
        verdict("the next step");
        text.panels(List.of(grid("puzzle", givens)));
        text.line("");
        text.paragraph(describe(step), 2);
    }

    private List<Panel> puzzlePanels() {
        List<Panel> panels = new ArrayList<>(List.of(grid("puzzle", givens)));
        if (layout.hasOutlinedCages()) {
            panels.add(new Panel("cages", GridText.cages(layout)));
        }
        return panels;
    }

    private void notes() {
        layout.notes().forEach(note -> text.paragraph(note, 2));
        constraints.forEach(note -> text.paragraph(note, 2));
    }

    private void verdict(String words) {
        text.line("Sudoku " + side + "x" + side + ": " + words);
    }

    private String why(List<Cell> conflict) {
        if (conflict.isEmpty()) {
            return "no two givens clash, yet no solution exists";
        }
        Cell first = conflict.get(0);
        char digit = givens.charAt(first.row() * side + first.column());
        return first + " and " + conflict.get(1) + " both hold " + symbols(String.valueOf(digit));
    }

    private void steps(ExplainReply working) {
        List<SudokuStep> steps = working.steps();
        int width = Integer.toString(steps.size()).length();
        text.line("");
        for (int i = 0; i < steps.size(); i++) {
            String number = Integer.toString(i + 1);
            text.paragraph(" ".repeat(width - number.length()) + number + ". " + describe(steps.get(i)), width + 2);
        }
        text.line("");
        text.paragraph(
                TextLines.count(steps.size(), "step", "steps")
                        + (working.rating().isPresent()
                                ? ", the hardest rated " + working.rating().getAsDouble()
                                : working.difficulty()
                                        .map(level -> ", " + level.wireName())
                                        .orElse(""))
                        + ": " + TextLines.tally(working.counts()),
                2);
    }

    private String describe(SudokuStep step) {
        return step.technique() + (rated ? " (" + step.rating() + "): " : ": ") + step.text();
    }

    private Panel grid(String caption, String cells) {
        return grid(caption, cell -> cells.substring(cell, cell + 1));
    }

    private Panel grid(String caption, IntFunction<String> cellText) {
        return new Panel(caption, GridText.of(layout, cell -> symbols(cellText.apply(cell))));
    }

    private String symbols(String wire) {
        char[] symbols = wire.toCharArray();
        for (int i = 0; i < symbols.length; i++) {
            int digit = WIRE_DIGITS.indexOf(symbols[i]);
            symbols[i] = digit < 0 ? '.' : digits.charAt(digit);
        }
        return new String(symbols);
    }
}
