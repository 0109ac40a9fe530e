package dev.bitsolve.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.cli.puzzles.LocalCommand;
import dev.bitsolve.cli.puzzles.Pipeline;
import dev.bitsolve.cli.puzzles.Streams;
import dev.bitsolve.cli.puzzles.Style;
import dev.bitsolve.command.OutputFile;
import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.PuzzleType;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bitsolve compare}. */
@Command(
        name = "compare",
        description = "Runs several methods on the same puzzles, and sums up how each fared.",
        footer = {
            "  bitsolve compare puzzles.txt",
            "  bitsolve compare puzzles.txt --methods singles,singles+x-wing,search:singles",
            "  bitsolve compare puzzles.txt --html methods.html --csv methods.csv",
            "  bitsolve compare --all-boards"
        })
public final class CompareCommand extends LocalCommand {

    @Option(
            names = "--methods",
            paramLabel = "NAME",
            split = ",",
            description =
                    "Sudoku: basic; a ladder (singles, intersections, subsets, wings, patterns, chains, all); ladders and"
                            + " techniques joined by +; search: before any of them. Flip: table, enumerate, by-count, bfs, dfs,"
                            + " first-row, algebra. Default: all that are named here.")
    private List<String> methods = new ArrayList<>();

    @Option(names = "--all-boards", description = "In place of files, all 65,536 boards of the 4x4 Flip Game.")
    private boolean allBoards;

    @Option(
            names = "--skip-techniques",
            description =
                    "Leave out the table of Sudoku techniques, for which each puzzle is worked again without each one.")
    private boolean skipTechniques;

    @Option(
            names = "--summary-json",
            paramLabel = "FILE",
            arity = "0..1",
            fallbackValue = OutputFile.STANDARD_OUTPUT,
            description = "Save the summary as JSON; with no FILE, print it in place of the tables.")
    private @Nullable Path summaryJson;

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            arity = "0..1",
            fallbackValue = OutputFile.STANDARD_OUTPUT,
            description = "The same as CSV.")
    private @Nullable Path csv;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            arity = "0..1",
            fallbackValue = OutputFile.STANDARD_OUTPUT,
            description = "The same as one self-contained page with charts.")
    private @Nullable Path html;

    @Override
    public Integer call() {
        int threads = threads();
        Map<SummaryFormat, OutputFile> summaries = summaries();
        Methods named;
        try {
            named = new Methods(methods);
        } catch (IllegalArgumentException unknown) {
            throw wrongCall(String.valueOf(unknown.getMessage()));
        }
        Style style = Style.of(form(), false, files);
        try (ComparedAnswers answers = new ComparedAnswers(style, !summaries.isEmpty(), !skipTechniques, threads)) {
            int status = new Pipeline(allBoards ? withAllBoards() : streams, answers.source(), null)
                    .run(files, named::applyTo);
            if (!answers.standings().isEmpty()) {
                summaries.forEach((format, file) -> file.save(format.render(answers.standings()), streams.out()));
            }
            return status;
        }
    }

    private Map<SummaryFormat, OutputFile> summaries() {
        Map<SummaryFormat, OutputFile> summaries = new EnumMap<>(SummaryFormat.class);
        add(summaries, SummaryFormat.JSON, "--summary-json", summaryJson);
        add(summaries, SummaryFormat.CSV, "--csv", csv);
        add(summaries, SummaryFormat.HTML, "--html", html);
        if (!json && summaries.values().stream().noneMatch(OutputFile::isStandardOutput)) {
            add(summaries, SummaryFormat.TEXT, "", Path.of(OutputFile.STANDARD_OUTPUT));
        }
        return summaries;
    }

    private void add(Map<SummaryFormat, OutputFile> summaries, SummaryFormat format, String flag, @Nullable Path path) {
        if (path != null) {
            OutputFile file = new OutputFile(flag, path);
            if ((json && file.isStandardOutput())
                    || summaries.values().stream().anyMatch(other -> other.isSameAs(path))) {
                throw wrongCall(
                        "only one of --json, --summary-json, --csv and --html can be printed; the others each need a FILE of their own");
            }
            summaries.put(format, file.guarded(format.opening));
        }
    }

    /** The boards take the place of standard input, so that {@code --target} and the rules apply to them too. */
    private Streams withAllBoards() {
        if (!spec.commandLine().getParseResult().matchedPositionals().isEmpty()) {
            throw wrongCall("--all-boards takes the place of FILE; give one or the other");
        }
        String boards = IntStream.range(0, 1 << 16)
                .mapToObj(cells -> String.join("/", BitBoard.of(4, 4, cells).toRows(PuzzleType.FLIP)))
                .collect(Collectors.joining("\n"));
        return new Streams(
                new ByteArrayInputStream(boards.getBytes(UTF_8)),
                streams.out(),
                streams.err(),
                streams.errIsTerminal());
    }
}
