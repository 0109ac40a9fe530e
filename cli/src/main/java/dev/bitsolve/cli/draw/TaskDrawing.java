package dev.bitsolve.cli.draw;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.CheckReply;
import dev.bitsolve.schemas.CountReply;
import dev.bitsolve.schemas.HintReply;
import dev.bitsolve.schemas.RateReply;
import dev.bitsolve.schemas.SudokuStep;
import java.util.Optional;
import java.util.stream.Stream;

/** The reply to one of a game's tasks as lines of text.  They do not give the solution away. */
public final class TaskDrawing {
    private TaskDrawing() {}

    static void count(CountReply count, TextLines text) {
        text.line((count.exact() ? "" : "at least ") + TextLines.count(count.solutions(), "solution", "solutions"));
    }

    /** "hard, rated 3.2", or "9 presses". */
    public static Optional<String> hardness(RateReply reply) {
        if (reply.answer() instanceof Answer.Presses way) {
            return Optional.of((way.optimal() ? "" : "at most ") + TextLines.count(way.moves(), "press", "presses"));
        }
        return reply.difficulty()
                .map(difficulty -> difficulty.wireName()
                        + (reply.rating().isPresent()
                                ? ", rated " + reply.rating().getAsDouble()
                                : reply.ratingAtLeast().isPresent()
                                        ? ", rated " + reply.ratingAtLeast().getAsDouble() + " or more"
                                        : ""));
    }

    static void rating(RateReply rated, TextLines text) {
        boolean several = rated.answer() instanceof Answer.Solution solved && !solved.unique();
        String counts = TextLines.tally(rated.counts());
        text.line(hardness(rated).orElse("not rated: " + (several ? "it has several solutions" : "the grid is full")));
        if (!counts.isEmpty()) {
            text.paragraph(counts, 2);
        }
    }

    static void progress(CheckReply check, TextLines text) {
        for (CheckReply.Mistake mistake : check.mistakes()) {
            text.line(mistake.cell()
                    + mistake.with()
                            .map(other -> " clashes with " + other)
                            .or(() -> mistake.rule().map(rule -> " breaks " + rule))
                            .orElse(
                                    mistake.kind().equals("wrong")
                                            ? " is wrong"
                                            : " lacks the right digit among its marks"));
        }
        if (check.complete()) {
            text.line("complete");
        } else if (!check.solvable()) {
            if (check.mistakes().isEmpty()) {
                text.line("nothing clashes, but none of the puzzle's solutions agrees with this position");
            }
        } else if (check instanceof HintReply hint) {
            hint(hint, text);
        } else {
            text.line("no mistakes so far");
        }
    }

    private static void hint(HintReply hint, TextLines text) {
        hint.press().ifPresent(cell -> text.line("press " + cell));
        for (SudokuStep step :
                Stream.concat(hint.via().stream(), hint.step().stream()).toList()) {
            text.line(step.nudge());
            text.paragraph("  " + step.text(), 2);
        }
        if (hint.answer() instanceof Answer.Stuck stuck) {
            text.line("stuck: "
                    + (stuck.unique() ? "no allowed technique places a digit" : "the puzzle has several solutions"));
        }
    }
}
