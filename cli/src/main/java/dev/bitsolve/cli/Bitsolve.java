package dev.bitsolve.cli;

import dev.bitsolve.cli.compare.CompareCommand;
import dev.bitsolve.cli.puzzles.ExplainCommand;
import dev.bitsolve.cli.puzzles.GenerateCommand;
import dev.bitsolve.cli.puzzles.PrintCommand;
import dev.bitsolve.cli.puzzles.SubmitCommand;
import dev.bitsolve.cli.puzzles.TaskCommand;
import dev.bitsolve.command.Program;
import dev.bitsolve.command.status.StatusCommand;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import dev.bitsolve.gateway.GatewayCommand;
import dev.bitsolve.load.LoadCommand;
import dev.bitsolve.worker.WorkerCommand;
import dev.bitsolve.worker.admin.DeadLettersCommand;
import dev.bitsolve.worker.admin.TopicsCommand;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The whole command line. */
@Command(
        name = "bitsolve",
        subcommands = {
            DemoCommand.class,
            DevCommand.class,
            BrokerCommand.class,
            TopicsCommand.class,
            WorkerCommand.class,
            GatewayCommand.class,
            StatusCommand.class,
            LoadCommand.class,
            DeadLettersCommand.class,
            SubmitCommand.class,
            TaskCommand.Solve.class,
            ExplainCommand.class,
            CompareCommand.class,
            GenerateCommand.class,
            TaskCommand.Hint.class,
            TaskCommand.Check.class,
            TaskCommand.Count.class,
            TaskCommand.Rate.class,
            TaskCommand.Candidates.class,
            PrintCommand.class,
            CompletionCommand.class,
            CommandLine.HelpCommand.class,
        })
public final class Bitsolve extends RootCommand {
    /** These describe the other commands, so they need them all. */
    private static final Set<String> ABOUT_ALL = Set.of("help", "completion");

    public static void main(String[] args) {
        if (args.length > 0 && args[0].equals("solve")) {
            // The launcher adds the vector module only if there may be many puzzles; without it this does nothing.
            SudokuSolver.warmUp();
        }
        Program.main(args.length == 0 ? new Bitsolve() : startingWith(args[0]), args);
    }

    /** A command line with only the command that was called, because building the others would slow every start. */
    static Object startingWith(String name) {
        for (Class<?> command : Bitsolve.class.getAnnotation(Command.class).subcommands()) {
            if (command.getAnnotation(Command.class).name().equals(name) && !ABOUT_ALL.contains(name)) {
                return CommandSpec.forAnnotatedObject(new RootCommand()).addSubcommand(name, new CommandLine(command));
            }
        }
        return new Bitsolve();
    }
}
