package dev.bitsolve.cli.puzzles;

import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.TaskName;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that asks one task of every puzzle in its files. */
public abstract class TaskCommand extends LocalCommand {
    @Mixin
    private ResultOptions results;

    /** Sets the task, and the fields that the command's own flags stand for. */
    abstract Request ask(Request puzzle);

    @Override
    public final Integer call() {
        return results.run(
                Style.of(form(), false, files), files, this::ask, (style, out) -> answerAll(style, out, this::ask));
    }

    /** {@code bitsolve solve}. A JSON request keeps its own task. */
    @Command(
            name = "solve",
            description = "Solves the puzzles in files or on standard input, with no Kafka.",
            footer = {
                "  bitsolve solve puzzle.sdk",
                "  bitsolve solve --json puzzles.txt > replies.jsonl",
                "  bitsolve solve puzzles.csv --out results.csv",
                "  printf 'bwwb\\nbbwb\\nbwwb\\nbwww\\n' | bitsolve solve --judge",
                "  echo 010/111 | bitsolve solve --target on --wrap"
            })
    public static final class Solve extends TaskCommand {
        @Option(
                names = "--judge",
                description = "Print only the number of presses, or Impossible, as POJ 1753 expects.")
        private boolean judge;

        @Override
        Request ask(Request puzzle) {
            return puzzle;
        }

        @Override
        protected Style.Form form() {
            if (json && judge) {
                throw wrongCall("give --json or --judge, not both");
            }
            return judge ? Style.Form.JUDGE : super.form();
        }
    }

    /** {@code bitsolve check}. */
    @Command(name = "check", description = "Finds the mistakes in a player's Sudoku.")
    public static class Check extends TaskCommand {
        @Option(
                names = "--entries",
                paramLabel = "CELLS",
                description = "The player's digits, with . for a blank. For pencil marks too, give a JSON request.")
        private @Nullable String entries;

        @Override
        Request ask(Request puzzle) {
            return (entries == null ? puzzle : puzzle.with("entries", entries)).withTask(TaskName.CHECK);
        }
    }

    /** {@code bitsolve hint}. */
    @Command(name = "hint", description = "Gives the next move from a player's position, or else their mistakes.")
    public static final class Hint extends Check {
        @Option(
                names = "--methods",
                paramLabel = "NAME",
                split = ",",
                description = "The Sudoku techniques that may be used. Default: all.")
        private List<String> methods = List.of();

        @Override
        Request ask(Request puzzle) {
            return super.ask(methods.isEmpty() ? puzzle : puzzle.with("methods", methods))
                    .withTask(TaskName.HINT);
        }
    }

    /** {@code bitsolve count}. */
    @Command(
            name = "count",
            description = "Counts each puzzle's solutions.",
            footer = "  bitsolve count --limit 100000 puzzles.txt")
    public static final class Count extends TaskCommand {
        @Option(names = "--limit", paramLabel = "N", description = "Stop at this many. Default: 1000.")
        private @Nullable Long limit;

        @Override
        Request ask(Request puzzle) {
            return (limit == null ? puzzle : puzzle.with("limit", limit)).withTask(TaskName.COUNT);
        }
    }

    /** {@code bitsolve candidates}. */
    @Command(name = "candidates", description = "Gives the digits that each cell of a Sudoku has in some solution.")
    public static final class Candidates extends TaskCommand {
        @Override
        Request ask(Request puzzle) {
            return puzzle.withTask(TaskName.CANDIDATES);
        }
    }

    /** {@code bitsolve rate}. */
    @Command(name = "rate", description = "Says how hard each Sudoku is.", footer = "  bitsolve rate puzzles.txt")
    public static final class Rate extends TaskCommand {
        @Override
        Request ask(Request puzzle) {
            return puzzle.withTask(TaskName.RATE);
        }
    }
}
