package dev.bitsolve.benchmarks;

import dev.bitsolve.command.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine;

/** The benchmarks' command line. */
@Command(
        name = "benchmarks/run",
        description = "Runs one benchmark. 'benchmarks/run jmh [options]' runs the JMH ones.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {
            CommandLine.HelpCommand.class,
        })
public final class Bench {
    private Bench() {}

    public static void main(String[] args) {
        Program.main(new Bench(), args);
    }
}
