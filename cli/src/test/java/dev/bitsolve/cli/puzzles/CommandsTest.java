package dev.bitsolve.cli.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.command.Program;
import dev.bitsolve.reports.ProgressLine;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class CommandsTest {
    private static final String SUDOKU =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";
    private static final String FLIP = "bwwb\nbbwb\nbwwb\nbwww\n";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(Function<Streams, Object> command, InputStream in, OutputStream to, String... args) {
        PrintStream errors = new PrintStream(err, true, UTF_8);
        return Program.commandLine(command.apply(new Streams(in, to, errors, false)), Map.of())
                .setErr(new PrintWriter(errors, true, UTF_8))
                .execute(args);
    }

    private int solve(String input, String... args) {
        return run(new TaskCommand.Solve()::on, new ByteArrayInputStream(input.getBytes(UTF_8)), out, args);
    }

    private int explain(String input, String... args) {
        return run(new ExplainCommand()::on, new ByteArrayInputStream(input.getBytes(UTF_8)), out, args);
    }

    @Test
    void judgePrintsOnlyTheNumberOrImpossible() {
        assertThat(solve(FLIP + "\nbwbw\nwwww\nbbwb\nbwwb\n", "--judge")).isZero();
        assertThat(out.toString(UTF_8)).isEqualTo("4\nImpossible\n");
        assertThat(err.toString(UTF_8)).isEmpty();
    }

    @Test
    void aMalformedPuzzleGetsAnInvalidLineInItsPlaceAndStatusOne() {
        assertThat(solve(SUDOKU + SUDOKU.substring(1) + FLIP, "--json")).isEqualTo(1);
        assertThat(out.toString(UTF_8).lines())
                .satisfiesExactly(
                        first -> assertThat(first).contains("\"solution\":\"534678912"),
                        second -> assertThat(second).contains("\"status\":\"invalid\"", "80 cells"),
                        third -> assertThat(third).contains("\"moves\":4"));
        assertThat(err.toString(UTF_8)).startsWith("bitsolve: <stdin>:2: the line has 80 cells");
    }

    @Test
    void aBatchInAFileIsAnsweredByEachCommand() {
        String batch = "{\"id\":7,\"type\":\"flip\",\"task\":\"count\",\"boards\":[\"bw/wb\",\"bx\"]}\n";

        assertThat(solve(batch + FLIP, "--json")).isEqualTo(1);
        assertThat(explain(batch, "--json")).isEqualTo(1);

        assertThat(out.toString(UTF_8).lines())
                .satisfiesExactly(
                        first -> assertThat(first).contains("\"results\":[", "\"solutions\":", "invalid"),
                        second -> assertThat(second).contains("\"moves\":4"),
                        third -> assertThat(third).contains("\"id\":7", "\"nullity\":0"));
        assertThat(err.toString(UTF_8)).startsWith("bitsolve: <stdin>:1: board 2: invalid");
    }

    @Test
    void threadsKeepTheOrderOfTheInput() {
        String requests = IntStream.range(0, 20_000)
                .mapToObj(id -> "{\"id\":" + id + ",\"type\":\"flip\",\"board\":\"bwwbbbwbbwwbbwww\"}\n")
                .collect(Collectors.joining());

        assertThat(solve(requests, "--json", "--threads=4")).isZero();
        assertThat(out.toString(UTF_8)
                        .lines()
                        .map(line -> Integer.valueOf(line.substring(6, line.indexOf(','))))
                        .toList())
                .isEqualTo(IntStream.range(0, 20_000).boxed().toList());
    }

    @Test
    void anAnswerAppearsWhileTheInputIsStillOpen() throws IOException {
        PipedOutputStream keyboard = new PipedOutputStream();
        PipedInputStream in = new PipedInputStream(keyboard);
        PipedInputStream screen = new PipedInputStream();
        PipedOutputStream to = new PipedOutputStream(screen);
        CompletableFuture<Integer> status =
                CompletableFuture.supplyAsync(() -> run(new TaskCommand.Solve()::on, in, to, "--judge"));

        keyboard.write(FLIP.getBytes(UTF_8));
        keyboard.flush();

        assertThat(new BufferedReader(new InputStreamReader(screen, UTF_8)).readLine())
                .isEqualTo("4");
        keyboard.close();
        assertThat(status.join()).isZero();
    }

    @Test
    void aClosedPipeEndsTheReadingQuietlyButAFullDiskIsReported() {
        InputStream many = new ByteArrayInputStream("bw/wb\n".repeat(200_000).getBytes(UTF_8));

        assertThat(run(new TaskCommand.Solve()::on, many, failing("Broken pipe"), "--json", "--threads=1"))
                .isZero();
        assertThat(err.toString(UTF_8)).isEmpty();
        assertThat(run(new TaskCommand.Solve()::on, many, failing("No space left"), "--json", "--threads=1"))
                .isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("cannot write the answers: No space left");
    }

    private static OutputStream failing(String message) {
        return new OutputStream() {
            @Override
            public void write(int ignored) throws IOException {
                throw new IOException(message);
            }
        };
    }

    @Test
    void boardsAreDrawnBesideTheirAnswers() {
        assertThat(solve("010/111\n\n12..\n3.1.\n.14.\n4..1\n")).isZero();
        assertThat(out.toString(UTF_8)).startsWith("""
                <stdin>:1 (lights-out 2x3, line 1)
                Lights Out 2x3: all off in 1 press, the fewest possible

                board    press
                0 1 0    . . .
                1 1 1    . X .

                Press r2c2

                <stdin>:3 (sudoku 4x4, lines 3-6)
                Sudoku 4x4: solved; the solution is unique

                puzzle           solution
                +-----+-----+    +-----+-----+
                | 1 2 | . . |    | 1 2 | 3 4 |
                | 3 . | 1 . |    | 3 4 | 1 2 |
                +-----+-----+    +-----+-----+
                | . 1 | 4 . |    | 2 1 | 4 3 |
                | 4 . | . 1 |    | 4 3 | 2 1 |
                +-----+-----+    +-----+-----+
                """);
    }

    @Test
    void explainListsEveryStepAndShowsWhereItIsStuck() {
        assertThat(explain(SUDOKU + "100/100\n")).isZero();
        assertThat(explain(SUDOKU, "--methods=x-wing")).isZero();
        assertThat(out.toString(UTF_8)).contains("\n51. ", "51 steps", "witness", "stuck", "candidates left");
    }

    @Test
    void aHintGivesOneStepAndNoSolution() {
        assertThat(explain(SUDOKU + FLIP, "--hint")).isZero();
        assertThat(out.toString(UTF_8))
                .containsOnlyOnce("hidden-single")
                .contains("Flip 4x4: press r1c1")
                .doesNotContain("solution");
        out.reset();
        assertThat(explain(SUDOKU, "--hint", "--json")).isZero();
        assertThat(out.toString(UTF_8)).containsOnlyOnce("\"technique\"");
    }

    @Test
    void wrongFlagsGiveStatusTwo() {
        assertThat(solve(FLIP, "--json", "--judge")).isEqualTo(2);
        assertThat(solve(FLIP, "--threads=0")).isEqualTo(2);
        assertThat(solve(FLIP, "--type=chess")).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("'chess' is not one of flip, lights-out, sudoku");
    }

    @Test
    void theProgressBarShowsOnATerminalAfterAWhile() {
        AtomicLong nanos = new AtomicLong();
        PuzzleProgress onTerminal =
                new PuzzleProgress(new ProgressLine(new PrintWriter(err, true, UTF_8), true), nanos::get, 0, 0);
        PuzzleProgress redirected =
                new PuzzleProgress(new ProgressLine(new PrintWriter(out, true, UTF_8), false), nanos::get, 0, 0);
        onTerminal.advance(1000, 1000, OptionalDouble.of(0.1));
        nanos.set(2_000_000_000);
        onTerminal.advance(4000, 4000, OptionalDouble.of(0.5));
        redirected.advance(4000, 4000, OptionalDouble.of(0.5));

        assertThat(err.toString(UTF_8))
                .isEqualTo("\r\033[K[###############---------------] 50%  5,000 puzzles, 2,500 a second, 0:00:02 left");
        assertThat(out.toString(UTF_8)).isEmpty();
    }
}
