package dev.bitsolve.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.cli.puzzles.Streams;
import dev.bitsolve.command.Program;
import dev.bitsolve.reports.HtmlPage;
import dev.bitsolve.schemas.Request;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandTest {
    private static final String EASY =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String NEEDS_X_WING =
            "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";
    private static final String FOUR_PRESSES = "bwwb/bbwb/bwwb/bwww";

    @TempDir
    Path folder;

    private record Call(int status, String out, String err) {
        /** The CSV row with this name, by column. */
        Map<String, String> row(String name) {
            List<String[]> lines = out.lines().map(line -> line.split(",", -1)).toList();
            String[] cells = lines.stream()
                    .filter(line -> line[2].equals(name))
                    .findFirst()
                    .orElseThrow();
            return IntStream.range(0, cells.length)
                    .boxed()
                    .collect(Collectors.toMap(i -> lines.get(0)[i], i -> cells[i]));
        }
    }

    @Test
    void sudokuFile_givesATableOfMethodsAndOneOfTechniques() throws IOException {
        Call call = compare(file(EASY, NEEDS_X_WING));

        assertThat(call.status()).isZero();
        assertThat(call.out())
                .contains("Sudoku: 2 puzzles", "Techniques of the ladder \"all\"")
                .containsPattern("\nbasic +1 +50.0 +1 ")
                .containsPattern("\nsearch:singles +2 +100.0 ")
                .containsPattern("\nx-wing +1 +1 +1 +0\n");
    }

    @Test
    void namedLadder_isHeldAgainstTheBaselineAndTellsWhatItCannotDoWithout() throws IOException {
        Call call = compare(file(EASY, EASY, NEEDS_X_WING), "--methods", "Singles + X-Wing,search:singles", "--csv");

        assertThat(call.row("basic")).containsEntry("solvedPercent", "66.6").containsEntry("stuck", "1");
        assertThat(call.row("singles+x-wing"))
                .containsEntry("solved", "3")
                .containsEntry("medianSteps", "51")
                .containsEntry("worstGuesses", "");
        assertThat(call.row("search:singles").get("worstGuesses")).matches("[1-9]");
        assertThat(call.row("x-wing")).containsEntry("row", "technique").containsEntry("stuckWithout", "1");
        assertThat(call.row("last-cell")).containsEntry("firedIn", "3").containsEntry("stuckWithout", "0");
    }

    @Test
    void allBoards_findsThe4096ThatCanBeSolved() {
        Call call = compare("--all-boards", "--methods", "first-row", "--csv");

        assertThat(call.row("first-row"))
                .containsEntry("puzzles", "65536")
                .containsEntry("solved", "4096")
                .containsEntry("impossible", "61440");
    }

    @Test
    void mixedFile_sharesOutTheMethodsByTypeOfPuzzle() throws IOException {
        String requests =
                file(request("flip", FOUR_PRESSES), request("sudoku", EASY), request("lights-out", "110/100"));

        Call call = compare(requests, "--methods", "table,singles", "--summary-json");

        assertThat(call.status()).isZero();
        assertThat(call.out())
                .containsSubsequence(
                        "{\"type\":\"flip\",\"puzzles\":1,\"methods\":[{\"name\":\"table\",\"solved\":1,",
                        "\"type\":\"sudoku\"",
                        "\"name\":\"singles\"",
                        "\"ladder\":\"singles\",\"techniques\":[",
                        "\"type\":\"lights-out\"",
                        "\"unsupported\":1");
    }

    @Test
    void json_printsTheWorkersRepliesInOrderOnAnyNumberOfThreads() throws IOException {
        List<String> puzzles = IntStream.range(0, 300)
                .mapToObj(i -> i % 7 == 0 ? NEEDS_X_WING : EASY)
                .toList();
        List<Request> requests = puzzles.stream()
                .map(puzzle -> Request.sudoku(puzzle).compare("basic"))
                .toList();

        Call call = compare(
                file(puzzles.stream().map(puzzle -> request("sudoku", puzzle)).toArray(String[]::new)),
                "--json",
                "--methods",
                "basic",
                "--threads",
                "3");

        assertThat(call.out().lines())
                .containsExactlyElementsOf(new Answerer(Budget.FULL)
                        .answer(requests).stream()
                                .map(response -> new String(response.json(), UTF_8))
                                .toList());
    }

    @Test
    void html_isSavedBesideTheTableAndMayReplaceAnEarlierPage() throws IOException {
        Path page = folder.resolve("page.html");
        compare(file(EASY), "--html", page.toString());

        Call call = compare(file(NEEDS_X_WING), "--html", page.toString());

        assertThat(call.out()).contains("Sudoku: 1 puzzle\n");
        assertThat(page).content().contains("<svg", "x-wing", "Guesses").doesNotContain("NaN");
    }

    @Test
    void puzzleFileTakenForAReport_isLeftAlone() throws IOException {
        String puzzles = file(EASY);

        Call call = compare("--csv", puzzles);

        assertThat(call.status()).isEqualTo(Program.FAILED);
        assertThat(call.err()).contains("not an earlier output");
        assertThat(Path.of(puzzles)).hasContent(EASY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<!DOCTYPE html>", "<!DOCTYPE html>\n<html lang=\"en\">\n<title>Mine</title>", "load"})
    void anyOtherPage_isLeftAlone(String content) throws IOException {
        String html = content.equals("load") ? new HtmlPage("bitsolve load report").html() : content;
        Path page = Files.writeString(folder.resolve("index.html"), html);

        Call call = compare(file(EASY), "--html", page.toString());

        assertThat(call.status()).isEqualTo(Program.FAILED);
        assertThat(call.err()).contains("not an earlier output");
        assertThat(Files.readString(page)).isEqualTo(html);
    }

    @Test
    void refusedPuzzles_areNamedAndTheRestCompared() throws IOException {
        String requests = file(
                request("sudoku", "1..............."),
                request("sudoku", "123"),
                request("flip", FOUR_PRESSES),
                request("sudoku", EASY));

        Call call = compare(requests, "--methods", "singles");

        assertThat(call.status()).isEqualTo(Program.FAILED);
        assertThat(call.err()).containsSubsequence(":1: ", "9x9", ":2: ", "3 cells", ":3: ", "first-row");
        assertThat(call.out()).contains("Sudoku: 1 puzzle\n").doesNotContain("Flip");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --methods xwing     | For flip and Lights Out the methods are table
            --json --csv        | only one of
            --threads 0         | --threads must be
            --all-boards        | one or the other
            --csv a --html ./a  | of their own
            """)
    void wrongCall_saysWhy(String flags, String message) throws IOException {
        Call call = compare(Stream.concat(Stream.of(file(EASY)), Stream.of(flags.split(" ", -1)))
                .toArray(String[]::new));

        assertThat(call.status()).isEqualTo(Program.WRONG_CALL);
        assertThat(call.err()).contains(message);
    }

    private static String request(String type, String board) {
        return "{\"type\":\"" + type + "\",\"board\":\"" + board + "\"}";
    }

    private String file(String... lines) throws IOException {
        return Files.write(folder.resolve("puzzles.txt"), List.of(lines)).toString();
    }

    private static Call compare(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), false);
        int status = Program.commandLine(new CompareCommand().on(streams), Map.of())
                .setErr(new PrintWriter(err, true, UTF_8))
                .execute(args);
        return new Call(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
