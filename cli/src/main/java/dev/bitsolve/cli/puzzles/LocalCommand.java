package dev.bitsolve.cli.puzzles;

import dev.bitsolve.answers.LocalAsker;
import dev.bitsolve.files.PuzzleFiles;
import dev.bitsolve.schemas.Request;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that answers the puzzles of its files in this process. */
public abstract class LocalCommand extends PuzzleCommand {
    private static final int MOST_THREADS = 256;

    @Option(names = "--json", description = "Print one reply a line, as a worker sends it.")
    protected boolean json;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads that solve; the order of the output stays. Default: one per processor.")
    private int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Mixin
    protected PuzzleFiles files;

    protected Style.Form form() {
        return json ? Style.Form.JSON : Style.Form.DRAWN;
    }

    protected final int threads() {
        return fromOneTo(MOST_THREADS, "--threads", threads);
    }

    /** Has each puzzle answered, after {@code asking} has said what to ask of it. Gives the exit status. */
    final int answerAll(Style style, @Nullable ResultFile out, UnaryOperator<Request> asking) {
        try (LocalAsker asker = new LocalAsker(threads())) {
            return new Pipeline(streams, new LocalAnswers(asker, style, threads()).source(), out).run(files, asking);
        }
    }
}
