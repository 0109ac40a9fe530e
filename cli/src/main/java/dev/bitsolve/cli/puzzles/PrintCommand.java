package dev.bitsolve.cli.puzzles;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.command.OutputFile;
import dev.bitsolve.command.Program;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.files.Entry;
import dev.bitsolve.files.PuzzleFiles;
import dev.bitsolve.files.PuzzleStream;
import dev.bitsolve.pictures.PuzzleSheet;
import dev.bitsolve.reports.HtmlPage;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestId;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.TaskName;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bitsolve print}. */
@Command(
        name = "print",
        description = "Makes a booklet of your own puzzles, with the solutions at the end.",
        footer = "  bitsolve print links.txt killers.jsonl --html booklet.html --title \"Week 12\" --per-page 2")
public final class PrintCommand extends PuzzleCommand {
    /** The fields of other tasks, which a request to solve may not have. */
    private static final List<String> OF_OTHER_TASKS =
            List.of("fields", "methods", "entries", "marks", "partialMarks", "limit");

    private final Answerer answerer = new Answerer(Budget.FULL);
    private boolean leftOut;

    @Option(names = "--html", required = true, paramLabel = "FILE", description = "The page to save.")
    private Path html = Path.of("");

    @Option(names = "--title", paramLabel = "TEXT", description = "The heading. Default: ${DEFAULT-VALUE}.")
    private String title = PuzzleSheet.TITLE;

    @Option(
            names = "--per-page",
            paramLabel = "N",
            description = "Puzzles to a page, from 1 to 12. Default: as many as fit.")
    private @Nullable Integer perPage;

    @Mixin
    private PuzzleFiles files;

    @Override
    public Integer call() {
        OutputFile page = new OutputFile("--html", html).guarded(HtmlPage.opening(PuzzleSheet.TITLE));
        PuzzleSheet sheet = new PuzzleSheet(
                title, perPage == null ? 0 : fromOneTo(PuzzleSheet.MOST_PER_PAGE, "--per-page", perPage));
        try (PuzzleStream puzzles = files.open(streams.in(), () -> {})) {
            for (Entry entry = puzzles.next(); entry != null; entry = puzzles.next()) {
                if (entry instanceof Entry.Refused refused) {
                    leaveOut(entry, refused.cause());
                } else if (entry instanceof Entry.Found found) {
                    add(found, sheet);
                }
            }
        }
        if (sheet.size() > 0) {
            page.save(sheet.html(), streams.out());
        }
        return leftOut ? Program.FAILED : Program.DONE;
    }

    private void add(Entry.Found found, PuzzleSheet sheet) {
        streams.warn(found);
        for (Request asked : found.request().singles()) {
            if (sheet.size() == PuzzleSheet.MOST_PUZZLES) {
                throw new Refusal("a booklet holds at most " + PuzzleSheet.MOST_PUZZLES + " puzzles");
            }
            Request puzzle = asked.withTask(TaskName.SOLVE);
            for (String field : OF_OTHER_TASKS) {
                puzzle = puzzle.with(field, null);
            }
            Reply reply = answer(answerer, puzzle);
            if (reply.status() != Status.SOLVED) {
                leaveOut(found, reply.status().wireName() + ": " + whyUnsolved(reply));
                continue;
            }
            if (reply.answer() instanceof Answer.Solution solved && !solved.unique()) {
                streams.say(found, "it has several solutions, of which the booklet shows one");
            }
            RequestId id = puzzle.id();
            sheet.add(id == null ? "" : InvalidRequestException.printable(id.text()), puzzle, reply.answer());
        }
    }

    private void leaveOut(Entry entry, String cause) {
        streams.say(entry, cause);
        leftOut = true;
    }
}
