package dev.bitsolve.load;

import dev.bitsolve.command.Program;
import picocli.CommandLine.Command;

/** The load generator as a program of its own, with no broker or worker code. */
@Command(name = "bitsolve-load", mixinStandardHelpOptions = true, versionProvider = Program.Version.class)
public final class LoadMain extends LoadCommand {
    public static void main(String[] args) {
        Program.main(new LoadMain(), args);
    }
}
