package dev.bitsolve.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.Working.Candidate;
import java.util.List;
import java.util.Map;

/** Messages for the tests. Between them the samples use every field of the wire. */
final class Wire {
    static final String SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    static final Request FLIP = Request.flip("bwwb", "bbwb", "bwwb", "bwww");

    static final List<Request> REQUESTS = List.of(
            FLIP,
            FLIP.withId("a \"quoted\" \\ é \uD83D\uDE00").withTarget(Target.Named.WHITE),
            FLIP.withId(Long.MIN_VALUE).withTarget(BitBoard.of(4, 4, 0x1234)).compare("one", "two"),
            Request.lightsOut("010", "111")
                    .withTarget(Target.Named.EITHER)
                    .withNeighbours(Neighbours.ROW_COLUMN)
                    .withWrap(true),
            Request.of(Puzzle.Flip.of(PuzzleType.LIGHTS_OUT, BitBoard.of(1, 16, 0xbeef))),
            Request.sudoku(SUDOKU).withId(7).explain("hidden-single"),
            Request.sudoku("G" + ".".repeat(255)));

    private static final List<Cell> CELLS = List.of(new Cell(0, 0), new Cell(0, 3));
    private static final Answer PRESSES = new Answer.Presses(CELLS, "black", true, 2);
    private static final Answer SOLUTION = new Answer.Solution("1234341221434321", true);
    private static final Working STEPS = new Working.SudokuSteps(
            List.of(new Working.Step(
                    "pointing", 2.6, List.of(new Candidate(0, 1, 2)), List.of(new Candidate(3, 2, 1)), "r1c2 = 2")),
            Map.of("pointing", 1),
            2.6);

    static final List<Reply> REPLIES = List.of(
            new Reply(RequestId.of("a1"), PuzzleType.FLIP, PRESSES, null),
            new Reply(RequestId.of(-5), PuzzleType.LIGHTS_OUT, new Answer.Presses(CELLS, "board", false, 1), null),
            new Reply(null, PuzzleType.FLIP, new Answer.Presses(List.of(), "white", true, 0), null),
            new Reply(
                    null, PuzzleType.FLIP, PRESSES, new Working.FlipSteps(List.of(List.of("bw", "wb")), 4, List.of())),
            new Reply(
                    null,
                    PuzzleType.FLIP,
                    new Answer.Impossible(List.of()),
                    new Working.FlipSteps(List.of(), 4, List.of(CELLS))),
            new Reply(
                    null,
                    PuzzleType.FLIP,
                    PRESSES,
                    new Working.Comparison(List.of(
                            new Working.MethodResult("one", "solved", 1L << 40, 2, Map.of("passes", 3)),
                            new Working.MethodResult("two", "unsupported", 0, null, Map.of())))),
            new Reply(null, PuzzleType.SUDOKU, SOLUTION, null),
            new Reply(null, PuzzleType.SUDOKU, SOLUTION, STEPS),
            new Reply(null, PuzzleType.SUDOKU, new Answer.Stuck(List.of(List.of("12", "3")), false), STEPS),
            new Reply(null, PuzzleType.SUDOKU, new Answer.Impossible(CELLS), null),
            new Reply(null, PuzzleType.SUDOKU, new Answer.Problem(Status.GAVE_UP, ErrorCodes.OVER_BUDGET, "m"), null),
            new Reply(null, PuzzleType.SUDOKU, new Answer.Problem(Status.FAILED, ErrorCodes.INTERNAL, "m"), null),
            new Reply(null, null, new Answer.Problem(Status.INVALID, ErrorCodes.NOT_JSON, "\"quoted\""), null));

    private Wire() {}

    /** JSON written with single quotes, which Java need not escape. */
    static byte[] json(String singleQuoted) {
        return singleQuoted.replace('\'', '"').getBytes(UTF_8);
    }

    /** The request, or the problem that the reader names. */
    static Object verdict(RequestReader reader, byte[] value) {
        try {
            return reader.read(value);
        } catch (InvalidRequestException e) {
            return e.toProblem();
        }
    }
}
