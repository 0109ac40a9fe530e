package dev.bitsolve.cli.puzzles;

import static dev.bitsolve.cli.puzzles.GameCommandsTest.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantCommandsTest {
    private static final String THERMO = """
            {"type":"sudoku","board":"................","constraints":[{"kind":"thermo","cells":[[0,0],[0,1],[0,2]]}]}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --size=4                        | 4x4
            --size=12                       | 12x12
            --boxes=4x2 --anti-king         | 8x8
            --size=7 --regions=random       | 7x7
            --regions=aaabacbbcccbdddd      | 4x4
            --cages=random --diagonals      | 9x9
            --cages=3=r1c1+r1c2,r4c4+r5c7   | 9x9
            --size=6 --anti-knight          | 6x6
            --size=6 --givens=18,20 --difficulty=easy | 6x6
            --constraints=[{"kind":"arrow","cells":[[0,0],[0,1],[1,1]]}] | 9x9
            """)
    void generatedText_readsBackWithItsRules(String flags, String size) {
        String text = run(0, new GenerateCommand()::on, "", ("--seed=3 " + flags).split(" "));
        String reply = run(0, new GenerateCommand()::on, "", ("--seed=3 --json " + flags).split(" "));

        String solved = run(0, new TaskCommand.Solve()::on, text, "--json").strip();
        assertThat(reply).startsWith(solved.substring(0, solved.length() - 1)).contains("\"unique\":true");
        assertThat(run(0, new TaskCommand.Solve()::on, text)).contains("Sudoku " + size + ": solved");
        assertThat(run(0, new TaskCommand.Count()::on, text)).contains("\n1 solution\n");
    }

    @Test
    void regionsAndCagesAreWalled_andWhatWallsCannotShowIsNamed() {
        String request = """
                {"type":"sudoku","board":"11..............","regions":"aaabacbbcccbdddd","antiKing":true,"cages":[
                  {"sum":10,"cells":[[0,0],[0,1],[1,1],[1,2]]},{"cells":[[0,0],[1,0]]},{"sum":5,"cells":[[2,3],[3,0]]}]}
                """;

        assertThat(run(0, new TaskCommand.Solve()::on, request)).contains("""
                puzzle               cages
                +-----------+---+    +-------+-------+
                | 1   1   . | . |    |10     | .   . |
                |   +---+---+   |    +---+   +---+   |
                | . | . | .   . |    | . |       | . |
                +---+   +---+   |    |   +-------+   |
                | .   .   . | . |    | .   .   .   . |
                +-----------+---+    |               |
                | .   .   .   . |    | .   .   .   . |
                +---------------+    +---------------+
                Cells a king's move apart differ.
                Also: cage r1c1+r2c1, cage 5=r3c4+r4c1.
                """);
    }

    @Test
    void candidates_areDrawnWithTheConstraintsInWords() {
        assertThat(run(0, new TaskCommand.Candidates()::on, THERMO))
                .containsPattern("\\| +12 +23 +\\| +34 +1234 \\|")
                .contains("Thermometer on r1c1-r1c2-r1c3: digits rise from the bulb.");
    }

    @Test
    void print_drawsEachPuzzleThatHasASolution_soManyToAPage(@TempDir Path folder) throws IOException {
        Path booklet = folder.resolve("booklet.html");
        String impossible = THERMO.replace("...............", "4..............");

        String said = run(
                1,
                new PrintCommand()::on,
                THERMO.repeat(3) + impossible,
                "--html=" + booklet,
                "--title=<Week 1>",
                "--per-page=2");

        assertThat(said)
                .contains(":4: impossible: The givens break the thermometer")
                .contains(":1: it has several solutions");
        String page = Files.readString(booklet);
        assertThat(page)
                .contains("&lt;Week 1&gt;", "M0.5 0.5L1.5 0.5L2.5 0.5", "No. 3")
                .doesNotContain("No. 4");
        assertThat(page.split("<section class=\"sheet paged", -1)).hasSize(1 + 2);
    }

    @Test
    void publicLinks_areSolvedOrRefusedByName() throws IOException {
        String corpus = System.getenv("BITSOLVE_CORPUS");
        assumeTrue(corpus != null, "BITSOLVE_CORPUS is not set");
        List<String> rows = Files.readAllLines(Path.of(corpus, "sudoku", "constraints", "f-puzzles.tsv"));
        assertThat(rows).hasSizeGreaterThan(1);
        for (String row : rows.subList(1, rows.size())) {
            String[] fields = row.split("\t", -1);
            boolean solved = fields[2].equals("solved");
            assertThat(run(solved ? 0 : 1, new TaskCommand.Solve()::on, fields[0], "--json"))
                    .as(fields[3])
                    .contains(
                            solved
                                    ? "\"solution\":\"" + fields[1] + "\",\"unique\":true"
                                    : "no kind of constraint can state \"");
        }
    }

    @Test
    void aRequestToGenerate_isDrawnWithItsLayout() {
        String order = "{\"type\":\"sudoku\",\"task\":\"generate\",\"seed\":1,\"size\":5,\"regions\":\"random\"}";

        assertThat(run(0, new TaskCommand.Solve()::on, order))
                .contains(run(0, new GenerateCommand()::on, "", "--seed=1", "--size=5", "--regions=random"));
    }

    @Test
    void sheet_outlinesACageInsideItsCells(@TempDir Path folder) throws IOException {
        Path sheet = folder.resolve("sheet.html");

        run(0, new GenerateCommand()::on, "", "--size=4", "--cages=3=r1c1+r1c2", "--diagonals", "--html=" + sheet);

        assertThat(Files.readString(sheet))
                .contains("class=\"cage\" d=\"M60 5L5 5M5 55L60 55M5 5L5 55M115 5L60 5M115 55L115 5M60 55L115 55\"")
                .contains("class=\"sum\" x=\"4\" y=\"12\">3<", "class=\"diagonal\"", "Each long diagonal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | --size=7                         | needs regions
            2 | --boxes=3                        | such as 4x2
            2 | --cages=3=r0c1                   | such as 15=r1c1+r1c2
            2 | --cages=r1c1+r1c1                | twice
            2 | --cages=random --needs=x-wing | under the usual rules
            1 | --size=4 --anti-king             | no grid meets these rules
            """)
    void badRulesAreRefused(int status, String flags, String words) {
        assertThat(run(status, new GenerateCommand()::on, "", flags.split(" "))).contains(words);
    }
}
