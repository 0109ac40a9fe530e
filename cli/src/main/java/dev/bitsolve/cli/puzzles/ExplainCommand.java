package dev.bitsolve.cli.puzzles;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.command.OutputFile;
import dev.bitsolve.command.Program;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.files.Entry;
import dev.bitsolve.files.PuzzleStream;
import dev.bitsolve.pictures.StepsPage;
import dev.bitsolve.reports.HtmlPage;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.TaskName;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bitsolve explain}. */
@Command(
        name = "explain",
        description = "Shows how each puzzle is solved, step by step, or why it cannot be.",
        footer = {
            "  bitsolve explain puzzle.sdk",
            "  bitsolve explain --hint puzzle.sdk",
            "  bitsolve explain --methods hidden-single,naked-single,x-wing puzzle.sdk",
            "  echo 100/100 | bitsolve explain --json"
        })
public final class ExplainCommand extends LocalCommand {

    @Option(names = "--hint", description = "Give only the next step.")
    private boolean hint;

    @Option(
            names = "--methods",
            paramLabel = "NAME",
            split = ",",
            description = "The Sudoku techniques that may be used. Default: all.")
    private List<String> methods = List.of();

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Save a page that draws each step of one Sudoku, in place of the text.")
    private @Nullable Path html;

    @Override
    public Integer call() {
        if (html != null) {
            return savePage(new OutputFile("--html", html)
                    .guarded(HtmlPage.opening(StepsPage.TITLE), HtmlPage.openingWithScripts(StepsPage.TITLE)));
        }
        return answerAll(Style.of(form(), hint, files), null, this::explained);
    }

    private int savePage(OutputFile page) {
        Entry entry;
        try (PuzzleStream puzzles = files.open(streams.in(), () -> {})) {
            entry = puzzles.next();
            if (entry instanceof Entry.Refused refused) {
                throw new Refusal(refused.message());
            }
            if (json || hint || puzzles.next() != null) {
                throw new Refusal("--html draws one Sudoku, and goes with neither --json nor --hint");
            }
        }
        if (!(entry instanceof Entry.Found found
                && !found.request().isBatch()
                && found.request().puzzle() instanceof Puzzle.Sudoku)) {
            throw new Refusal("--html draws a Sudoku; for other puzzles leave it out");
        }
        streams.warn(found);
        Request request = explained(found.request()).with("fields", null);
        Reply reply = answer(new Answerer(Budget.FULL), request);
        if (reply.status() != Status.SOLVED && reply.status() != Status.STUCK) {
            throw new Refusal(found.place() + ": " + whyUnsolved(reply));
        }
        page.save(StepsPage.html(request, reply), streams.out());
        return Program.DONE;
    }

    /** A JSON request that names its own techniques keeps them. */
    private Request explained(Request request) {
        if (request.task() == TaskName.EXPLAIN && !request.methods().isEmpty()) {
            return request;
        }
        return request.type() == PuzzleType.SUDOKU
                ? request.explain(methods.stream().map(String::strip).toArray(String[]::new))
                : request.explain();
    }
}
