package dev.bitsolve.cli.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.command.OutputFile;
import dev.bitsolve.command.Program;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.pictures.PuzzleSheet;
import dev.bitsolve.reports.HtmlPage;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.GenerateReply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.TaskName;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bitsolve generate}. */
@Command(
        name = "generate",
        description = "Makes puzzles, with no Kafka. The text that it prints reads back into solve.",
        footer = {
            "  bitsolve generate --count 12 --difficulty hard --html sheet.html",
            "  bitsolve generate --seed 20270101 --rating 4.0,4.4 --needs xy-wing --json",
            "  bitsolve generate --cages random --diagonals --count 6 --html killers.html",
            "  bitsolve generate --type lights-out --size 5x5 --moves 9"
        })
public final class GenerateCommand extends PuzzleCommand {

    @Option(names = "--type", paramLabel = "TYPE", description = "sudoku (default), flip or lights-out.")
    private String type = "sudoku";

    @Option(names = "--count", paramLabel = "N", description = "How many to make. Default: 1.")
    private int count = 1;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "That of the first puzzle; each next has one more. Default: a random one.")
    private @Nullable Long seed;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            description = "A Sudoku's side, from 4 to 25 (default 9), or rows and columns such as 5x7.")
    private @Nullable String size;

    @Option(names = "--difficulty", paramLabel = "CLASS", description = "easy, medium, hard or diabolical.")
    private @Nullable String difficulty;

    @Option(
            names = "--rating",
            paramLabel = "RATING",
            split = ",",
            description = "One rating, or the least and the most.")
    private List<Double> rating = List.of();

    @Option(
            names = "--givens",
            paramLabel = "N",
            split = ",",
            description = "How many givens, or the least and the most.")
    private List<Integer> givens = List.of();

    @Option(names = "--needs", paramLabel = "NAME", description = "A technique that explain will use on it.")
    private @Nullable String needs;

    @Option(
            names = "--symmetry",
            paramLabel = "KIND",
            description = "rotate-180 (default), rotate-90, mirror, diagonal or none.")
    private @Nullable String symmetry;

    @Option(
            names = "--moves",
            paramLabel = "N",
            description = "The fewest presses that a flip or Lights Out board takes.")
    private @Nullable Integer moves;

    @Mixin
    private RuleOptions ruleOptions;

    @Option(names = "--json", description = "Print one reply a line, as a worker sends it.")
    private boolean json;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also save a page to print, with the solutions on a sheet of their own.")
    private @Nullable Path html;

    @Override
    public Integer call() {
        if (count < 1 || (html != null && count > PuzzleSheet.MOST_PUZZLES)) {
            throw wrongCall("--count must be 1 or more, and with --html at most " + PuzzleSheet.MOST_PUZZLES);
        }
        OutputFile page =
                html == null ? null : new OutputFile("--html", html).guarded(HtmlPage.opening(PuzzleSheet.TITLE));
        Request order = order();
        long first = seed != null ? seed : new SplittableRandom().nextInt(1_000_000_000);
        Answerer answerer = new Answerer(Budget.FULL);
        PuzzleSheet sheet = new PuzzleSheet(PuzzleSheet.TITLE, 0);
        PrintWriter out = new PrintWriter(streams.out(), true, UTF_8);
        int made = 0;
        for (int i = 0; i < count && !out.checkError(); i++) {
            Request seeded = order.with("seed", first + i);
            GenerateReply reply = new GenerateReply(answer(answerer, seeded));
            if (reply.answer() instanceof Answer.Problem problem) {
                if (problem.status() == Status.INVALID) {
                    throw wrongCall(problem.message());
                }
                streams.err()
                        .println("bitsolve: seed " + (first + i) + ": "
                                + problem.status().wireName() + ": " + problem.message());
            } else if (reply.status() == Status.IMPOSSIBLE) {
                throw new Refusal("no grid meets these rules"
                        + reply.reply().reason().map(reason -> ". " + reason).orElse(""));
            } else {
                made++;
            }
            MadePuzzle puzzle = reply.status() == Status.SOLVED ? MadePuzzle.of(seeded, reply) : null;
            if (page != null && puzzle != null) {
                sheet.add(puzzle.caption(), reply.puzzle(), reply.answer());
            }
            if ((json || puzzle != null) && (page == null || !page.isStandardOutput())) {
                out.println(json || puzzle == null ? reply : puzzle.text());
            }
        }
        if (page != null && made > 0) {
            page.save(sheet.html(), streams.out());
        }
        return made == count ? Program.DONE : Program.FAILED;
    }

    /** The worker's own reader judges the options, so that the command and the wire cannot differ. */
    private Request order() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("type", type);
        try {
            fields.putAll(ruleOptions.fields());
            if (size != null) {
                List<Integer> sides = RuleOptions.shape(
                        size.matches("\\d+") ? size + "x" + size : size,
                        "--size is a side such as 9, or rows and columns such as 5x7");
                fields.put(
                        "size",
                        type.equalsIgnoreCase("sudoku") && sides.get(0).equals(sides.get(1)) ? sides.get(0) : sides);
            }
        } catch (IllegalArgumentException malformed) {
            throw wrongCall(String.valueOf(malformed.getMessage()));
        }
        fields.put("difficulty", difficulty);
        fields.put("rating", range(rating));
        fields.put("givens", range(givens));
        fields.put("needs", needs);
        fields.put("symmetry", symmetry);
        fields.put("moves", moves);
        return Request.of(fields).withTask(TaskName.GENERATE);
    }

    private static @Nullable List<?> range(List<?> ends) {
        return ends.isEmpty() ? null : ends.size() == 1 ? List.of(ends.get(0), ends.get(0)) : ends;
    }
}
