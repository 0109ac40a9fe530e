package dev.bitsolve.files;

import static dev.bitsolve.files.Reading.HOLLOW;
import static dev.bitsolve.files.Reading.SUDOKU;
import static dev.bitsolve.files.Reading.entries;
import static dev.bitsolve.files.Reading.grid;
import static dev.bitsolve.files.Reading.parted;
import static dev.bitsolve.files.Reading.read;
import static dev.bitsolve.files.Reading.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Target;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Puzzles as they stand in programs, links and bug reports. In the tables, {@code ~} is a line end. */
class PastedTextTest {
    private static final String BOARD = "110/100/101";
    private static final String FLAT = "0000110111110010000100011";
    private static final String FIVE = "00001/10111/11001/00001/00011";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Start: 110~100~101",
                "Puzzle #1: 110~100~101",
                "110~100~101  <- bottom",
                "110 -- here~100 (row 2)~101",
                "row 1: 110~row 2: 100~row 3: 101",
                "Level 101~110~100~101~Expected: 3",
                "110 100 101",
                "110100101",
                "It fails on 110100101.",
                "```110~100~101```",
                "> 110~> 100~> 101",
                "https://example.org/play?level=7&board=110100101",
                "[1 1 0; 1 0 0; 1 0 1]",
                "A = [1, 1, 0; ...~1, 0, 0; ...~1, 0, 1];",
                "level = [1 1 0~ 1 0 0~ 1 0 1];",
                "int lit[3][3] = {~\t{1, 1, 0},~\t{1, 0, 0},~\t{1, 0, 1}~};",
                "{{1,1,0},{1,0,0},{1,0,1}}",
                "new boolean[][] {{true, true, false}, {true, false, false},~{true, false, true}};",
                "np.array([[1., 1., 0.],~ [1., 0., 0.],~ [1., 0., 1.]], dtype=float)",
                "((True, True, False), (True, False, False), (True, False, True))",
                "[~ [~  1,~  1,~  0~ ],~ [~  1,~  0,~  0~ ],~ [~  1,~  0,~  1~ ]~]",
                "String s = \"110\\n\" +~  \"100\\n\" +~  \"101\";",
                "{\"board\": [[true,true,false],[true,false,false],[true,false,true]]}",
                "{\"grid\": [1,1,0,1,0,0,1,0,1]}",
                "\t1\t1\t0~\t1\t0\t0~\t1\t0\t1",
                "|1|1|0|~|-|-|-|~|1|0|0|~|1|0|1|",
                "**.~*..~*.*",
                "# # .~# . .~# . #",
                "XX-~X--~X-X",
                "O,O,#~O,#,#~O,#,O",
                "[[#, #, .], [#, ., .], [#, ., #]]",
                "Start: ##.~#..~#.#  <- bottom",
                "#1 110~100~101",
                "1. 110~2. 100~3. 101",
                "- [1, 1, 0]~- [1, 0, 0]~- [1, 0, 1]",
                "<pre>110~100~101</pre>",
                "[1][1][0]~[1][0][0]~[1][0][1]",
                "a: [1][1][0]~b: [1][0][0]~c: [1][0][1]",
                "[[T,T,F],[T,F,F],[T,F,T]]",
                "https://example.org/?board=110%2F100%2F101",
                "{'board': [[True, True, False], [True, False, False], [True, False, True]]}"
            })
    void everySpellingGivesTheSameBoard(String text) {
        assertThat(read(text.replace('~', '\n'))).containsExactly(BOARD);
        assertThat(read(SUDOKU + "\n" + text.replace("~", "\r\n") + "\n\n" + SUDOKU))
                .containsExactly(SUDOKU, BOARD, SUDOKU);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Start: 110~100~101~Again: 110~100~101",
                "110~100~101~---~110~100~101",
                "[[[1,1,0],[1,0,0],[1,0,1]], [[1,1,0],[1,0,0],[1,0,1]]]",
                "a = [[1,1,0],~[1,0,0],~[1,0,1]]~b = [[1,1,0],~[1,0,0],~[1,0,1]]",
                "3x3~110100101~110100101"
            })
    void twoBoardsAreNotReadAsOne(String text) {
        assertThat(read(text.replace('~', '\n'))).containsExactly(BOARD, BOARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '^', textBlock = """
            011011001011100                        ^ 1: a line of 15 cells does not say its shape
            110100101~110100101                    ^ 1: 2 rows of 9 cells may be one board or several of 3x3
            1 1 0   0 0 0~1 0 0   0 0 0~1 0 1   0 0 0 ^ 1: 3 rows of 6 cells may be one board or several
            Puzzle 101~110~100~101                 ^ 1: this line may be a title or a row
            bwwb~bbwb~my note here~bwwb~bwww       ^ 1: this may be one 4x4 board or 2 of 2x4
            ..X.~.XXX~..X.~....                    ^ 1: a grid of marks with no digits may be Lights Out or Sudoku
            110~100~101#last                       ^ 3: this line may hold a row of the board beside it
            Start: 0  0~1 0 1 is wrong~1 0 0       ^ 1: this line may hold a row of the board beside it
            Inputbwwb~bbwb~bwwb~bwww               ^ 1: this line may hold a row of the board beside it
            110100101 010111010                    ^ 1: a line of 18 cells does not say its shape
            r1c1=5 r1c2=3 r2c5=7                   ^ 1: "r1c1=5 r1c2=3 r2c5=7" is neither a puzzle nor a title
            1111~2223~2333~4444                    ^ 1: this looks like the regions of a jigsaw
            [[X,O,X],[O,X,X],[X,X,O]]              ^ 1: the picture does not say which sign is a light that is on
            XXO~XOO~XOX                            ^ 1: the picture does not say which sign is a light that is on
            ⬛⬛⬜~⬛⬜⬜~⬛⬜⬛                        ^ 1: the picture does not say which sign is a light that is on
            k7:qa3b1z9c4b2d8e5c6a1f3d              ^ 1: "k7:qa3b1z9c4b2d8e5c6a1f3d" is neither a puzzle nor a title
            matrix(c(1,1,1,1,0,0,0,0,1), nrow=3)   ^ 1: R fills a matrix column by column
            {"board": "1000/0010/0100/0001"}       ^ 1: type is missing, and a grid of only 0 and 1
            """)
    void whatCouldOnlyBeGuessedIsOneRefusal(String text, String refusal) {
        assertThat(read(text.replace('~', '\n'))).singleElement().asString().startsWith(refusal);
    }

    @Test
    void aFlatLineIsASquareOrHasItsSizeAboveIt() {
        assertThat(read((FLAT + "\n").repeat(100))).hasSize(100).containsOnly(FIVE);
        assertThat(read("1," + FLAT + ",5\n2," + FLAT + ",5")).containsExactly(FIVE, FIVE);
        assertThat(read(FLAT + "\n" + FLAT.substring(1) + "\n" + FLAT))
                .hasSize(3)
                .startsWith(FIVE)
                .endsWith(FIVE);
        assertThat(read((FLAT + "\n").repeat(20))).singleElement().asString().contains("several of 5x5", "\"20 25\"");
        assertThat(read("3 5\n011011001011100")).containsExactly("01101/10010/11100");
        assertThat(read("[[1,0,0,1]]")).containsExactly("1001");
    }

    @Test
    void aBlankLineOrACommentDoesNotEndAList() {
        assertThat(read("[[1,1,0],\n[1,0,0],\n\n// the rest\n[1,0,1],\n[1,1,1],\n[0,0,0]]"))
                .containsExactly(BOARD + "/111/000");
    }

    @Test
    void aGridWithOnlySmallDigitsIsNotALargerSudoku() {
        String bordered = "..........\n" + grid(SUDOKU, row -> "." + row);

        assertThat(read(bordered)).singleElement().asString().contains("10x10 but has no digit above 9");
        assertThat(read(bordered, "--type=sudoku")).containsExactly(bordered.replace("\n", ""));
    }

    @Test
    void theTypeFlagSettlesAPicture() {
        assertThat(read("..X.\n.XXX\n..X.\n....", "--type=lights-out")).containsExactly("0010/0111/0010/0000");
    }

    @Test
    void anObjectWithNoTypeKeepsItsOtherFields() {
        assertThat(entries("{\"id\":7,\"board\":\"110 100 101\",\"target\":\"on\"}"))
                .extracting(entry -> ((Entry.Found) entry).request())
                .containsExactly(Request.lightsOut(BOARD).withId(7).withTarget(Target.Named.ON));
    }

    static Stream<String> sudokus() {
        String spaces = HOLLOW.replace('.', ' ');
        UnaryOperator<String> boxed =
                row -> "| " + parted(row, " ").replaceAll("(. ){2}. ?", "$0| ").replaceAll("(.)\\| $", "$1 |");
        Stream<String> literals = Stream.of("None", "null", "?", "_", "''", "\" \"", "nan", "0.")
                .map(blank -> "puzzle = ["
                        + grid(HOLLOW, row -> "[" + parted(row, ", ").replace(".", blank) + "],") + "]");
        return Stream.concat(
                literals,
                Stream.of(
                        "int[][] grid = {" + grid(HOLLOW.replace('.', '0'), row -> "{" + parted(row, ",") + "},")
                                + "};",
                        "[" + grid(HOLLOW.replace('.', '0'), row -> "[" + parted(row, ". ") + ".]") + "]",
                        "[see](https://example.org/#" + HOLLOW + ")",
                        "{\"puzzle\":\"" + HOLLOW + "\",\"difficulty\":\"easy\"}",
                        ",0,1,2,3,4,5,6,7,8\n"
                                + IntStream.range(0, 9)
                                        .mapToObj(i ->
                                                i + "," + parted(rows(HOLLOW).get(i), ",") + "\n")
                                        .collect(Collectors.joining()),
                        grid(HOLLOW, boxed).replaceAll("(.*\n){3}", "$0:-------+-------+-------:\n"),
                        "Try `" + HOLLOW + "` please",
                        "{\"board\":\"" + HOLLOW + "\"}",
                        HOLLOW.replace('.', '?'),
                        spaces,
                        grid(spaces),
                        grid(spaces, row -> '"' + row + "\","),
                        grid(spaces, boxed).replaceAll("(.*\n){3}", "$0+-------+-------+-------+\n"),
                        grid(HOLLOW.replace('.', '-')),
                        grid(HOLLOW.replace('.', '-'), boxed).replaceAll("(.*\n){3}", "$0+---+---+\n")));
    }

    @ParameterizedTest
    @MethodSource("sudokus")
    void everySpellingGivesTheSameSudoku(String text) {
        assertThat(read(text)).containsExactly(HOLLOW);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Puzzle 12 (rated 7.2)",
                "Solved 1465 puzzles in 0.532 seconds",
                "Source: https://example.org/r/1abc2d3/help_me_with_this_hard_puzzle_please_i_am_stuck/",
                "puzzles2_17_clue.txt",
                "A hard one (2019)",
                "2025-06-08 12:30",
                "Rating: 1.2/1.2/1.2",
                "Difficulty: * * * *",
                "#######\n#######",
                "It is on",
                "数独"
            })
    void aTitleIsNoPuzzle(String title) {
        assertThat(read(String.join(
                        "\n", title, SUDOKU, title, String.join("\n", rows(HOLLOW)), title, FIVE.replace('/', '\n'))))
                .containsExactly(SUDOKU, HOLLOW, FIVE);
    }
}
