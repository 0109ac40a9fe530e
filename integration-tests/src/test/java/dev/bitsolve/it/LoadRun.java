package dev.bitsolve.it;

import dev.bitsolve.cli.Bitsolve;
import dev.bitsolve.command.Program;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What {@code bitsolve load} gave when run in this process. */
record LoadRun(int status, JsonNode report, String printed) {
    static LoadRun of(TestKafka kafka, String flags) {
        return of(Program.commandLine(new Bitsolve(), Map.of()), kafka, flags);
    }

    static LoadRun of(CommandLine bitsolve, TestKafka kafka, String flags) {
        List<String> arguments = new ArrayList<>(List.of("load", "--json=-"));
        arguments.addAll(kafka.flags(flags.split(" ", -1)));
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = bitsolve.setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments.toArray(String[]::new));
        return new LoadRun(status, new JsonMapper().readTree(out.toString()), err.toString());
    }

    /** Sent, answered, wrong, missing and duplicates. */
    List<Integer> counts() {
        return Stream.of("sent", "answered", "wrong", "missing", "duplicates")
                .map(name -> report.required(name).intValue())
                .toList();
    }

    double number(String pointer) {
        return report.requiredAt(pointer).doubleValue();
    }
}
