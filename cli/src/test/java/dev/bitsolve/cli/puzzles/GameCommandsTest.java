package dev.bitsolve.cli.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.command.Program;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameCommandsTest {
    private static final String NEEDS_X_WING =
            "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5\n";

    @TempDir
    private Path folder;

    static String run(int status, Function<Streams, Object> command, String input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PrintStream errors = new PrintStream(out, true, UTF_8);
        Streams streams = new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, errors, false);
        int exit = Program.commandLine(command.apply(streams), Map.of())
                .setErr(new PrintWriter(errors, true, UTF_8))
                .execute(args);
        assertThat(exit).as("%s", out).isEqualTo(status);
        return out.toString(UTF_8);
    }

    @Test
    void generatedText_readsBackAndIsAsOrdered() {
        String sudokus = run(0, new GenerateCommand()::on, "", "--count=3", "--seed=1", "--difficulty=hard");
        String lights =
                run(0, new GenerateCommand()::on, "", "--count=2", "--type=lights-out", "--size=5x5", "--moves=7");

        assertThat(run(0, new TaskCommand.Rate()::on, sudokus).lines())
                .filteredOn(line -> line.startsWith("hard, rated"))
                .hasSize(3);
        assertThat(run(0, new TaskCommand.Solve()::on, lights, "--judge")).isEqualTo("7\n7\n");
        assertThat(run(2, new GenerateCommand()::on, "", "--difficulty=easy", "--needs=x-wing"))
                .contains("x-wing is rated 3.2");
    }

    @Test
    void hintCheckAndCount_sayWhatAPlayerNeedsAndNoMore() {
        String wrong = "--entries=.3" + ".".repeat(79);

        assertThat(run(0, new TaskCommand.Hint()::on, NEEDS_X_WING)).contains("Look for an X-Wing in row 2 and row 6.");
        assertThat(run(0, new TaskCommand.Hint()::on, NEEDS_X_WING, wrong))
                .contains("r1c2 is wrong")
                .doesNotContain("Look");
        assertThat(run(0, new TaskCommand.Check()::on, NEEDS_X_WING)).contains("no mistakes so far");
        assertThat(run(0, new TaskCommand.Hint()::on, "010/111/010\n")).contains("press r2c2");
        assertThat(run(
                        0,
                        new TaskCommand.Count()::on,
                        "{\"type\":\"sudoku\",\"board\":\"1...............\"}",
                        "--limit=99"))
                .contains("\n72 solutions");
    }

    @Test
    void solve_answersAJsonRequestByItsOwnTask() {
        String requests = """
                {"type":"flip","task":"generate","seed":1,"moves":3}
                {"type":"sudoku","task":"count","board":"1...............","limit":5}
                """;

        assertThat(run(0, new TaskCommand.Solve()::on, requests, "--json").lines())
                .satisfiesExactly(
                        made -> assertThat(made).contains("\"moves\":3", "\"board\":["),
                        counted -> assertThat(counted).contains("\"solutions\":5,\"exact\":false"));
    }

    @Test
    void pages_areSavedAndNeverReplaceAnotherFile() throws IOException {
        Path sheet = folder.resolve("sheet.html");
        Path steps = folder.resolve("steps.html");
        run(0, new GenerateCommand()::on, "", "--count=2", "--difficulty=easy", "--html=" + sheet);
        run(0, new ExplainCommand()::on, NEEDS_X_WING, "--html=" + steps);

        assertThat(run(1, new ExplainCommand()::on, NEEDS_X_WING, "--html=" + sheet))
                .contains("would replace");
        assertThat(Files.readString(sheet).split("<svg", -1)).hasSize(1 + 4);
        assertThat(Files.readString(steps)).contains("&quot;X-Wing&quot;", "class=\"numbers\"", "class Walkthrough");
        run(0, new ExplainCommand()::on, NEEDS_X_WING, "--html=" + steps);
    }
}
