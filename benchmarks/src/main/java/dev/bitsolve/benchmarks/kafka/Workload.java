package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.engine.flip.FlipGenerator;
import dev.bitsolve.engine.flip.Rules;
import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestWriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Seeded requests, each with its number as its id. */
final class Workload {
    private Workload() {}

    /** 4x4 boards, every other one solvable. */
    static IntFunction<byte[]> flips() {
        FlipGenerator boards = new FlipGenerator(1);
        return encoded(i -> Puzzle.Flip.of(
                PuzzleType.FLIP, BitBoard.of(4, 4, i % 2 == 0 ? boards.solvable4x4() : boards.impossible4x4())));
    }

    /** 5x5 boards, every other one scrambled and so solvable; of the others, a quarter are. */
    static IntFunction<byte[]> lightsOut() {
        FlipGenerator boards = new FlipGenerator(1);
        return encoded(i -> Puzzle.Flip.of(
                PuzzleType.LIGHTS_OUT,
                BitBoard.of(
                        5, 5, (i % 2 == 0 ? boards.scrambled(5, 5, Rules.CLASSIC) : boards.random(5, 5)).toWords())));
    }

    static IntFunction<byte[]> sudokus(List<String> puzzles) {
        return encoded(i -> new Puzzle.Sudoku(puzzles.get(i)));
    }

    /** All-on 39x39 boards, which take the slow loop the better part of a second each. */
    static IntFunction<byte[]> slow() {
        long[] allOn = new long[39];
        Arrays.fill(allOn, -1);
        return encoded(i -> Puzzle.Flip.of(PuzzleType.LIGHTS_OUT, BitBoard.of(39, 39, allOn)));
    }

    private static IntFunction<byte[]> encoded(IntFunction<Puzzle> puzzles) {
        RequestWriter writer = new RequestWriter();
        return i -> writer.write(Request.of(puzzles.apply(i)).withId("r" + i));
    }
}
