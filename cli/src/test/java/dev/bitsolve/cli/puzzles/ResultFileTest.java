package dev.bitsolve.cli.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.command.Program;
import dev.bitsolve.reports.ProgressLine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultFileTest {
    private static final String SUDOKU =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    private static final String TABLE = "id,puzzle\n=1+1," + SUDOKU + "\n\"a,\n\"\"b\",@N/A\n-7,010/111\n";

    private final StringWriter refusals = new StringWriter();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    @TempDir
    private Path folder;

    private String standardInput = "";

    private int run(Function<Streams, Object> command, Object... arguments) {
        Streams streams = new Streams(
                new ByteArrayInputStream(standardInput.getBytes(UTF_8)),
                printed,
                new PrintStream(OutputStream.nullOutputStream()),
                false);
        refusals.getBuffer().setLength(0);
        return Program.commandLine(command.apply(streams), Map.of())
                .setErr(new PrintWriter(refusals, true))
                .execute(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void eachPuzzleHasARowAndUsersTextIsNoFormula() throws IOException {
        Path out = folder.resolve("out.csv");
        assertThat(run(new TaskCommand.Solve()::on, file("in.csv", TABLE), "--out", out))
                .isEqualTo(1);
        assertThat(Files.readString(out)).isEqualTo("""
                line,id,puzzle,status,solution,unique,moves,error
                2,'=1+1,%s,solved,%s,true,,
                3,"a,
                ""b",'@N/A,invalid,,,,"bad-board: ""@N/A"" is not one puzzle"
                5,-7,010/111,solved,,,1,
                """.formatted(SUDOKU, SOLUTION));
        assertThat(printed.size()).isZero();
    }

    @Test
    void candidatesStandInOneFieldWithSpacesBetween() throws IOException {
        Path out = folder.resolve("out.csv");
        assertThat(run(new TaskCommand.Candidates()::on, file("in.txt", SUDOKU), "--out", out))
                .isZero();
        assertThat(Files.readString(out)).endsWith(",true," + String.join(" ", SOLUTION.split("")) + ",\n");
    }

    @Test
    void ratingsAndCountsHaveColumnsOfTheirOwn() throws IOException {
        Path in = file("in.txt", SUDOKU);
        run(new TaskCommand.Rate()::on, in, "--out", folder.resolve("rate.csv"));
        run(new TaskCommand.Count()::on, in, "--out", folder.resolve("count.csv"));
        assertThat(folder.resolve("rate.csv"))
                .content()
                .contains(",rating,difficulty,error\n")
                .endsWith(",easy,\n");
        assertThat(folder.resolve("count.csv"))
                .content()
                .contains(",solutions,exact,error\n")
                .endsWith(",1,true,\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.csv", "out.jsonl"})
    void aFileCutOffAnywhereIsFinishedAsItWouldHaveBeen(String name) throws IOException {
        Path in = file("in.csv", TABLE + ("x," + SUDOKU + "\n").repeat(2500));
        Path out = folder.resolve(name);
        run(new TaskCommand.Solve()::on, in, "--out", out);
        byte[] whole = Files.readAllBytes(out);
        for (int length : new int[] {0, 9, 200, whole.length / 2, whole.length - 1, whole.length}) {
            Files.write(out, Arrays.copyOf(whole, length));
            // The journal's last checkpoint may be torn too.
            Files.write(Path.of(out + ".resume"), new byte[7], StandardOpenOption.APPEND);
            assertThat(run(new TaskCommand.Solve()::on, in, "--out", out)).isEqualTo(1);
            assertThat(Arrays.mismatch(Files.readAllBytes(out), whole))
                    .as("cut at %d: %s", length, refusals)
                    .isEqualTo(-1);
        }
    }

    @Test
    void anotherInputOptionOrFileIsRefusedAndNothingChanges() throws IOException {
        Path in = file("in.csv", TABLE);
        Path out = folder.resolve("out.csv");
        run(new TaskCommand.Solve()::on, in, "--out", out);
        String written = Files.readString(out);

        assertRefused("other options", out, written, new TaskCommand.Solve()::on, in, "--wrap");
        assertRefused("other options", out, written, new TaskCommand.Count()::on, in);
        assertRefused("other input", out, written, new TaskCommand.Solve()::on, file("more.csv", TABLE + "z,\n"));
        assertRefused("no such file", out, written, new TaskCommand.Solve()::on, folder.resolve("none"), "--overwrite");
        assertRefused("would replace the puzzles", in, TABLE, new TaskCommand.Solve()::on, in, "--overwrite");
        assertRefused("not from an earlier run", file("mine.csv", "mine"), "mine", new TaskCommand.Solve()::on, in);
        for (String edited : List.of(written + "mine\n", written.replace("true", "TRUE"))) {
            assertRefused("has been changed", Files.writeString(out, edited), edited, new TaskCommand.Solve()::on, in);
        }
        run(new TaskCommand.Solve()::on, in, "--out", out, "--overwrite");
        assertThat(out).hasContent(written);
    }

    @Test
    void pipedInputIsRecognisedByItsPuzzles() throws IOException {
        Path out = folder.resolve("out.csv");
        standardInput = SUDOKU + "\n";
        run(new TaskCommand.Solve()::on, "--out", out);
        standardInput = SUDOKU.replace("53", "5.") + "\n";
        assertRefused("other input", out, Files.readString(out), new TaskCommand.Solve()::on);
        standardInput = (SUDOKU + "\n").repeat(2);
        assertThat(run(new TaskCommand.Solve()::on, "--out", out)).isZero();
        assertThat(Files.readAllLines(out)).hasSize(3);
    }

    private void assertRefused(
            String why, Path out, String kept, Function<Streams, Object> command, Object... arguments) {
        assertThat(run(
                        command,
                        Stream.concat(Stream.of(arguments), Stream.of("--out", out))
                                .toArray()))
                .isEqualTo(1);
        assertThat(refusals.toString()).contains(why);
        assertThat(out).hasContent(kept);
    }

    @Test
    void aLogGetsPlainLinesWithTheTimeLeft() {
        StringWriter log = new StringWriter();
        AtomicLong now = new AtomicLong();
        PuzzleProgress progress = new PuzzleProgress(new ProgressLine(new PrintWriter(log), false), now::get, 500, 0.5);
        for (int done = 0; done < 100; done += 10) {
            now.addAndGet(1_000_000_000);
            progress.advance(10, 500 - done, OptionalDouble.of(1));
        }
        assertThat(log.toString().lines())
                .hasSize(2)
                .last()
                .asString()
                .matches("(59|60)%  600 puzzles, 10 a second, 0:00:40 left");
    }
}
