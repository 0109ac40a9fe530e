package dev.bitsolve.answers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Candidate;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.CheckReply;
import dev.bitsolve.schemas.Difficulty;
import dev.bitsolve.schemas.GenerateReply;
import dev.bitsolve.schemas.HintReply;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuStep;
import dev.bitsolve.schemas.TaskReply;
import dev.bitsolve.schemas.TaskRequest;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays whole games by hints, as a player who makes mistakes and now and then finds a digit alone. */
class HintedGamesTest {
    private static final boolean EXHAUSTIVE = Boolean.getBoolean("bitsolve.exhaustive");
    private static final int GAMES = EXHAUSTIVE ? 100 : 4;

    private final Desk desk = new Desk(Budget.FULL);

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void everyGameEnds_everyMistakeIsFound_andNoHintComesTwice(Difficulty difficulty) {
        for (int seed = 0; seed < GAMES; seed++) {
            GenerateReply made =
                    desk.ask(TaskRequest.generate(PuzzleType.SUDOKU, seed).withDifficulty(difficulty));
            new Game(made, seed % 2 == 0, new Random(seed)).play();
        }
    }

    /** Each kind of rule at each side. By default only the side 6, and one kind at a few others. */
    static Stream<Arguments> orders() {
        Stream.Builder<Arguments> orders = Stream.builder();
        for (int side = 4; side <= 25; side++) {
            List<String> kinds = kindsOfRule(side);
            // Small grids have few puzzles that are not easy, and steps may not finish a large diabolical one.
            int classes = side < 7 ? 1 : side <= 9 ? 4 : 3;
            for (int kind = 0; kind < kinds.size(); kind++) {
                if (EXHAUSTIVE || side == 6 || (kind == side % 6 && side <= 13)) {
                    String difficulty = List.of(Difficulty.values())
                            .get((side + kind) % classes)
                            .wireName();
                    orders.add(Arguments.of(side, difficulty, kinds.get(kind)));
                }
            }
        }
        return orders.add(Arguments.of(6, "hard", "'cages':'random'"))
                .add(Arguments.of(6, "diabolical", "'boxes':[3,2]"))
                .build();
    }

    private static List<String> kindsOfRule(int side) {
        boolean prime = IntStream.range(2, side).allMatch(divisor -> side % divisor != 0);
        String boxes = prime ? "'boxes':[1," + side + "]," : "";
        String constraints = boxes + "'constraints':";
        IntFunction<String> row = index -> IntStream.range(0, side)
                .mapToObj(column -> List.of(index, column))
                .toList()
                .toString();
        return List.of(
                boxes + "'symmetry':'none'",
                "'regions':'random'",
                boxes + "'cages':'random'",
                boxes + "'diagonals':true",
                boxes + "'antiKnight':true",
                boxes + "'antiKing':" + (side > 4), // No 4x4 grid keeps it.
                constraints + """
                        [{'kind':'thermo','cells':[[0,0],[0,1],[1,1]]},{'kind':'arrow','cells':[[2,3],[3,2],[2,1]]},
                        {'kind':'renban','cells':[[1,0],[2,0],[3,0]]}]""",
                constraints + """
                        [{'kind':'sandwich','value':5,'cells':%s},{'kind':'between','cells':[[2,1],[2,0],[3,0]]},
                        {'kind':'contains','digits':[1,2],'cells':[[2,2],[3,2],[3,3]]}]""".formatted(row.apply(0)),
                constraints + """
                        [{'kind':'skyscraper','value':3,'cells':%s},{'kind':'x-sum','value':3,'cells':%s},
                        {'kind':'palindrome','cells':[[2,0],[1,%d]]}]""".formatted(row.apply(0), row.apply(3), side - 1),
                constraints + """
                        [{'kind':'whisper','value':2,'cells':[[0,0],[1,1]]},{'kind':'ratio','value':2,'cells':[[3,2],[3,3]]},
                        {'kind':'difference','value':1,'cells':[[0,2],[0,3]]},{'kind':'sum','value':7,'cells':[[3,0],[2,1],[1,2]]}]""",
                constraints + "[{'kind':'no-difference','value':%d}]".formatted(side - 1),
                constraints
                        + "[{'kind':'no-ratio','value':3},{'kind':'no-sum','value':%d}]".formatted(side > 5 ? 3 : 6));
    }

    @ParameterizedTest
    @MethodSource("orders")
    void soDoesEveryGameOfAnySizeAndRules(int side, String difficulty, String rules) {
        // Players with and without marks take turns, and on a large grid only one of them plays.
        for (int seed = side; seed < side + (side > 12 ? 1 : 2); seed++) {
            String order = "{'type':'sudoku','task':'generate','seed':%d,'size':%d,'difficulty':'%s',%s}"
                    .formatted(seed, side, difficulty, rules)
                    .replace('\'', '"');
            GenerateReply made = new GenerateReply(Reply.parse(new Answerer(Budget.FULL)
                    .answerJson(List.of(order.getBytes(UTF_8)))
                    .get(0)
                    .json()));
            assertThat(desk.ask(TaskRequest.rate(made.puzzle())).difficulty().map(Difficulty::wireName))
                    .contains(difficulty);
            new Game(made, seed % 2 == 0, new Random(seed)).play();
        }
    }

    private final class Game {
        private final Request puzzle;
        private final int side;
        private final String digits;
        private final String board;
        private final String solution;
        private final boolean keepsMarks;
        private final Random random;
        private final char[] entries;
        private final String[] marks;
        private final Set<String> heard = new HashSet<>();

        Game(GenerateReply made, boolean keepsMarks, Random random) {
            puzzle = made.puzzle();
            side = puzzle.puzzle().rows();
            digits = "123456789ABCDEFGHIJKLMNOP".substring(0, side);
            marks = new String[side * side];
            this.board = made.board();
            this.solution = ((Answer.Solution) made.answer()).solution();
            this.keepsMarks = keepsMarks;
            this.random = random;
            this.entries = board.toCharArray();
            Arrays.fill(marks, "");
        }

        void play() {
            while (new String(entries).contains(".")) {
                int[] blanks = IntStream.range(0, entries.length)
                        .filter(cell -> entries[cell] == '.')
                        .toArray();
                int cell = blanks[random.nextInt(blanks.length)];
                switch (random.nextInt(12)) {
                    case 0 -> enterWrongDigit(cell);
                    case 1 -> rubOutRightMark(cell);
                    case 2 -> entries[cell] = solution.charAt(cell);
                    default -> takeHint();
                }
            }
            assertThat(hint().complete()).isTrue();
        }

        private void takeHint() {
            HintReply reply = hint();
            SudokuStep step = reply.step().orElseThrow(() -> new AssertionError(board + " " + reply));
            assertThat(heard.add(step.place() + " " + step.remove()))
                    .as("%s is new", step.text())
                    .isTrue();
            assertThat(keepsMarks ? reply.via().isEmpty() : step.place().size() == 1)
                    .isTrue();
            for (Candidate gone : step.remove()) {
                int cell = side * gone.row() + gone.column();
                String before = marks[cell].isEmpty() ? digits : marks[cell];
                assertThat(before).contains("" + digits.charAt(gone.digit() - 1));
                assertThat(digits.indexOf(solution.charAt(cell)) + 1).isNotEqualTo(gone.digit());
                marks[cell] = before.replace("" + digits.charAt(gone.digit() - 1), "");
            }
            for (Candidate placed : step.place()) {
                int cell = side * placed.row() + placed.column();
                assertThat(entries[cell]).isEqualTo('.');
                assertThat(digits.indexOf(solution.charAt(cell)) + 1).isEqualTo(placed.digit());
                entries[cell] = solution.charAt(cell);
            }
        }

        private void enterWrongDigit(int cell) {
            entries[cell] =
                    digits.charAt((digits.indexOf(solution.charAt(cell)) + 1 + random.nextInt(side - 1)) % side);
            int[] regions = puzzle.rules().regions(side);
            boolean clashes = IntStream.range(0, entries.length)
                    .anyMatch(other -> other != cell
                            && entries[other] == entries[cell]
                            && (other / side == cell / side
                                    || other % side == cell % side
                                    || regions[other] == regions[cell]));
            boolean plain = puzzle.rules().areUsualFor(side);
            expectOnly(cell, clashes ? "clash" : plain ? "wrong" : "clash|rule|wrong");
            entries[cell] = '.';
        }

        private void rubOutRightMark(int cell) {
            if (keepsMarks) {
                String before = marks[cell];
                marks[cell] = digits.replace(solution.substring(cell, cell + 1), "");
                expectOnly(cell, "missing-mark");
                marks[cell] = before;
            }
        }

        private void expectOnly(int cell, String kind) {
            HintReply hint = hint();
            assertThat(hint.step()).isEmpty();
            for (CheckReply reply : List.of(hint, desk.ask(atPosition(TaskRequest.check(puzzle))))) {
                assertThat(reply.complete()).isFalse();
                assertThat(reply.mistakes()).singleElement().satisfies(mistake -> {
                    assertThat(mistake.cell()).isEqualTo(new Cell(cell / side, cell % side));
                    assertThat(mistake.kind()).matches(kind);
                    assertThat(mistake.with().map(other -> entries[side * other.row() + other.column()]))
                            .isEqualTo(Optional.of(entries[cell])
                                    .filter(digit -> mistake.kind().equals("clash")));
                });
            }
        }

        private HintReply hint() {
            return desk.ask(atPosition(TaskRequest.hint(puzzle)));
        }

        private <R extends TaskReply> TaskRequest<R> atPosition(TaskRequest<R> request) {
            TaskRequest<R> entered = request.withEntries(new String(entries));
            return keepsMarks
                    ? entered.withMarks(IntStream.range(0, side)
                            .mapToObj(row -> List.of(marks).subList(row * side, row * side + side))
                            .toList())
                    : entered;
        }
    }
}
