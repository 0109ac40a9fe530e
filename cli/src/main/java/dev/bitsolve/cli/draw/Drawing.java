package dev.bitsolve.cli.draw;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.CheckReply;
import dev.bitsolve.schemas.CompareReply;
import dev.bitsolve.schemas.CountReply;
import dev.bitsolve.schemas.ExplainReply;
import dev.bitsolve.schemas.HintReply;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.RateReply;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.TaskName;
import java.util.List;

/**
 * A puzzle and its answer as lines of ASCII text, each with its line end: the verdict, the boards, then any steps.
 *
 * @param largeDigits the 25 symbols of a Sudoku larger than 9x9, lowest first
 */
public record Drawing(String largeDigits) {
    private static final Drawing USUAL = new Drawing(SudokuDrawing.WIRE_DIGITS);

    public static String of(Request request, Reply reply) {
        return USUAL.answer(request, reply);
    }

    /** A Sudoku with no answer. */
    public static String of(Puzzle.Sudoku sudoku, SudokuRules rules) {
        TextLines text = new TextLines();
        new SudokuDrawing(sudoku, rules, USUAL.largeDigits, text).puzzle();
        return text.toString();
    }

    public String answer(Request request, Reply reply) {
        TextLines text = new TextLines();
        // An impossible puzzle has nothing to check or rate, so it is drawn as solve draws it.
        TaskName task = reply.status() == Status.IMPOSSIBLE ? TaskName.SOLVE : request.task();
        if (reply.answer() instanceof Answer.Problem problem) {
            text.line(problem.status().wireName() + ": " + problem.message());
        } else if (request.task() == TaskName.COUNT) {
            TaskDrawing.count(new CountReply(reply), text);
        } else if (task == TaskName.CHECK || task == TaskName.HINT) {
            TaskDrawing.progress(task == TaskName.HINT ? new HintReply(reply) : new CheckReply(reply), text);
        } else if (task == TaskName.RATE) {
            TaskDrawing.rating(new RateReply(reply), text);
        } else if (request.puzzle() instanceof Puzzle.Sudoku sudoku) {
            new SudokuDrawing(sudoku, request.rules(), largeDigits, text).answer(reply);
        } else if (request.puzzle() instanceof Puzzle.Flip flip) {
            new FlipDrawing(flip, text).answer(reply);
        }
        if (request.task() == TaskName.COMPARE && reply.problem().isEmpty()) {
            methods(new CompareReply(reply).methods(), text);
        }
        return text.toString();
    }

    /** Only the next step of an explained puzzle, giving nothing else away. */
    public String hint(Request request, Reply reply) {
        TextLines text = new TextLines();
        if (request.puzzle() instanceof Puzzle.Sudoku sudoku
                && !new ExplainReply(reply).steps().isEmpty()) {
            new SudokuDrawing(sudoku, request.rules(), largeDigits, text)
                    .hint(new ExplainReply(reply).steps().get(0));
        } else if (request.puzzle() instanceof Puzzle.Flip flip
                && reply.answer() instanceof Answer.Presses solved
                && solved.moves() > 0) {
            new FlipDrawing(flip, text).hint(solved);
        } else {
            return answer(request, reply);
        }
        return text.toString();
    }

    private static void methods(List<CompareReply.Method> methods, TextLines text) {
        int width =
                methods.stream().mapToInt(each -> each.name().length()).max().orElse(1);
        text.line("");
        for (CompareReply.Method method : methods) {
            text.line(TextLines.padded(method.name(), width + 2)
                    + TextLines.padded(method.status(), 13)
                    + TextLines.count(method.steps(), "step", "steps")
                    + method.moves()
                            .map(moves -> ", " + TextLines.count(moves, "press", "presses"))
                            .orElse(""));
        }
    }
}
