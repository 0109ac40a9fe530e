package dev.bitsolve.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.cli.Bitsolve;
import dev.bitsolve.command.Program;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a {@code bitsolve} command did, run in this process. */
public record Invocation(int status, String out, String err) {
    public static Invocation of(String command, List<String> arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Program.commandLine(new Bitsolve(), Map.of())
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of(command), arguments.stream()).toArray(String[]::new));
        return new Invocation(status, out.toString(), err.toString());
    }

    /** The one line with which it refused. */
    public String refusal() {
        assertThat(status).as(err).isEqualTo(Program.FAILED);
        assertThat(err.lines()).hasSize(1);
        return err.strip();
    }
}
