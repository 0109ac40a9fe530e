package dev.bitsolve.files;

import static dev.bitsolve.files.Reading.HOLLOW;
import static dev.bitsolve.files.Reading.SOLUTION;
import static dev.bitsolve.files.Reading.SUDOKU;
import static dev.bitsolve.files.Reading.grid;
import static dev.bitsolve.files.Reading.parted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.schemas.RequestId;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * No row vanishes, and no puzzle loses a rule. In the texts {@code ~} is a line end, P and Q are puzzles, and S is a
 * solution. Among the entries J is a jigsaw and {@code !} a refusal, each after its id if it has one.
 */
class TablesTest {
    private static final String MAP =
            "111222333111222333111252333444552666444555666444555966777888996777888999777888999";
    private static final Map<String, String> WORDS = Map.of(
            "P", SUDOKU,
            "Q", HOLLOW.replace('.', '0'),
            "S", SOLUTION,
            "GRID", grid(SUDOKU).strip(),
            "SHEET", grid(SUDOKU.replace('.', '0'), row -> parted(row, ",")).strip(),
            "WIDE", parted(SUDOKU.replace('.', '0'), ","),
            "NAMES", IntStream.range(0, 81).mapToObj(i -> "c" + i).collect(Collectors.joining(",")),
            "MAP", MAP,
            "DIGITS", grid(MAP).strip(),
            "LETTERS",
                    grid(MAP.chars()
                                    .mapToObj(c -> Character.toString(c - '1' + 'A'))
                                    .collect(Collectors.joining()))
                            .strip());

    @ParameterizedTest
    @CsvSource(delimiter = '^', quoteCharacter = '`', textBlock = """
            id,puzzle~p1,P~p2,N/A~p3,Q~p4,~p5,P          ^ p1=P p2=! p3=Q p4=! p5=P
            p1,N/A~p2,~p3,P~p4,oops~p5                   ^ p1=! p2=! p3=P p4=! p5=!
            1,~2,P~3,0~4,101~5,Q                         ^ 1=! 2=P 3=! 4=! 5=Q
            Puzzle;ID;Solution~N/A;a;S~P;b;S~;c;~Q;d;    ^ a=! b=P c=! d=Q
            My list,~~name,cells~a,P~,~~b,none~# gone~c,Q ^ a=P b=! c=Q
            ,puzzle~0,P~1,~,puzzle~2,Q                   ^ 0=P 1=! 2=Q
            0,1~a,P~b,?                                  ^ a=P b=!
            Puzzle,Grid~1,P~2,-                          ^ 1=P 2=!
            solution,puzzle~S,P~S,~S,Q                   ^ P ! Q
            P,S~N/A,S~,S~Q,S                             ^ P ! ! Q
            id,puzzle~"a,""b",P~c,"GRID"~"d~e",Q          ^ a,"b=P c=P d~e=Q
            id,puzzle~a,"oops~b,P~c,"oops~d,Q            ^ a=! b=P c=! d=Q
            id,puzzle~#1,P~=A1,Q~c,#N/A                  ^ #1=P =A1=Q c=!
            | id | puzzle |~|---|---|~| a | P |~| b |  | ^ a=P b=!
            a1 P 2.5~a2 N/A 2.5~a3 Q 3.0                 ^ a1=P a2=! a3=Q
            Level 3~a1 N/A~a2 P                          ^ a1=! a2=P
            name puzzle~ann oops~bob P                   ^ ! P
            John Smith,N/A~Jane Doe,P                    ^ John_Smith=! Jane_Doe=P
            id,board,target~a,010/111,lit~b,010/111,on   ^ a=! b=010/111
            Report,,,,,,,,~,,,,,,,,~0,1,2,3,4,5,6,7,8~SHEET ^ P
            1~~GRID                                      ^ P
            puzzle~P~lost~""~Q                           ^ P ! ! Q
            puzzle~P~not available~Q                     ^ P ! Q
            id,puzzle~a,P~row b~c,Q,extra~d,x,P~e,P      ^ a=P row_b=! c=Q d=! e=P
            P~N/A~#N/A~null~Q                            ^ P ! ! ! Q
            id,board,target~a,010/111,on~b,~c,bwwb/bbwb/bwwb/bwww, ^ a=010/111 b=! c=bwwb/bbwb/bwwb/bwww
            a,P~GRID~~b,Q~SHEET                          ^ a=P P b=Q P
            NAMES~WIDE~N/A~WIDE                          ^ P ! P
            id,NAMES~1,WIDE~2,~10,WIDE                   ^ 1=P 2=! 10=P
            Report,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,~NAMES~WIDE ^ P
            sep=,~A report,~,~P,S~Q,S                    ^ P Q
            0,1,2,3,4,5,6,7,8~~SHEET                     ^ P
            0,WIDE~1,WIDE~10,WIDE                        ^ ! ! !
            WIDE,~WIDE,                                  ^ P P
            alpha,oops~beta,P                            ^ alpha=! beta=P
            https://example.org/WindokuSolver?bd=Q~https://example.org/x/Q ^ ! !
            {"type":"sudoku","board":"P","solution":"S","task":"grid"} ^ P
            WIDE~WIDE                                    ^ P P
            0,1,2,3,4,5,6,7,8~SHEET                      ^ P
            0,1,2~1,1,0~1,0,0                            ^ 110/100
            ,0,1,2~0,1,1,0~1,1,0,0~2,1,0,1               ^ 110/100/101
            0,1~1,0~1,1                                  ^ !
            id,puzzle,cages~a,P,~b,Q,15:0 1              ^ a=P b=!
            id,puzzle,kind~a,P,classic~b,Q,diagonal      ^ a=P b=!
            id,puzzle,regions~a,P,MAP                    ^ a=J
            GRID~~DIGITS~~Q                              ^ J Q
            GRID~LETTERS~Q                               ^ J Q
            Jigsaw~GRID~Regions:~LETTERS~~Q              ^ J Q
            LETTERS~~GRID                                ^ J
            P~MAP~Q                                      ^ J Q
            P MAP                                        ^ J
            LETTERS                                      ^ !
            Sudoku X~P~Q~Classic~P                       ^ ! ! P
            GRID~Rules: anti-knight~~Q                   ^ ! Q
            Diagonal: P~Q                                ^ ! Q
            P # diagonal~Diagonal symmetry~Q             ^ P Q
            P~Arrow: r1c1 = r1c2 + r1c3~Q                ^ ! ! Q
            Cage 15: R1C1 R1C2~P                         ^ ! !
            https://example.org/SudokuX.aspx?bd=Q~P      ^ ! P
            https://example.org/?bd=Q&shape=7~P          ^ ! P
            P~https://tinyurl.com/2b3nwuy5~Next: sudokupad.app/abc123~Q ^ P ! ! Q
            P~3x3::k:13:13:14:14:12:12:9:12:12:13:12:10:14:12:20:9:10:10:10:12:10:13:13:20:20:11:8:~Q ^ P ! Q
            {"source":"x","question":"P","answer":"S","rating":3} ^ P
            {"id":"a","cells":"Q","target":"S","tags":[{"a":1}],"score":NaN} ^ a=Q
            {"puzzle":"P","diagonal":true}               ^ !
            {"puzzle":"P","kind":"killer"}               ^ !
            {"puzzle":"P","regions":"MAP","year":2020}   ^ J
            {"id":"a","puzzle":null}                     ^ a=!
            {"size":4,"grid":[[{"value":1},{}]]}         ^ !
            """)
    void eachRowGivesItsOneEntry(String text, String expected) {
        String file = Pattern.compile("\\b[A-Z]+\\b")
                .matcher(text)
                .replaceAll(word -> WORDS.getOrDefault(word.group(), word.group()))
                .replace('~', '\n');
        for (String saved : List.of(file, "\uFEFF" + file.replace("\n", "\r\n") + "\r\n")) {
            assertThat(Reading.entries(saved).stream().map(TablesTest::inShort))
                    .as("%s", Reading.read(saved))
                    .containsExactly(expected.split(" "));
        }
    }

    private static String inShort(Entry entry) {
        RequestId id = entry instanceof Entry.Found found
                ? found.request().id()
                : ((Entry.Refused) entry).reply().id();
        String what = !(entry instanceof Entry.Found found)
                ? "!"
                : found.request().toString().contains("regions")
                        ? "J"
                        : Reading.summary(entry).replace(SUDOKU, "P").replace(HOLLOW, "Q");
        return id == null ? what : id.text().replace('\n', '~').replace(' ', '_') + "=" + what;
    }

    @Test
    void moreOnesThanRowsAreLights() {
        String lights = "110100101".repeat(9);
        assertThat(Reading.read(lights + "\n\n" + grid(lights)))
                .hasSize(2)
                .containsOnly(grid(lights).strip().replace('\n', '/'));
    }
}
