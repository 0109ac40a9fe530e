package dev.bitsolve.load.puzzles;

import dev.bitsolve.engine.internal.flip.FlipGenerator;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.SudokuGenerator;
import dev.bitsolve.engine.variant.Variant;
import dev.bitsolve.engine.variant.VariantGenerator;
import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.Cage;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Neighbours;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Requests that depend only on the seed and the calls made. Three boards in four are scrambled from a solved one. */
final class Draws {
    /** Making a Sudoku takes about 80 searches, so later ones are reshuffled copies of this many. */
    private static final int FRESH_SUDOKUS = 48;

    private static final int LARGEST_MIXED_SIDE = 9;
    private static final int MOST_MIXED_NULLITY = 12;
    private static final PressRules SLOW = new PressRules(12, 24, Neighbours.PLUS, true);

    private final SplittableRandom random;
    private final FlipGenerator boards;
    private final SudokuGenerator sudokus;
    private final List<Grid> fresh = new ArrayList<>();

    Draws(long seed) {
        random = new SplittableRandom(seed);
        boards = new FlipGenerator(random.nextLong());
        sudokus = new SudokuGenerator(random.nextLong());
    }

    Request flip() {
        int board = mostly() ? boards.solvable4x4() : boards.impossible4x4();
        return Request.of(Puzzle.Flip.of(PuzzleType.FLIP, BitBoard.of(4, 4, board)));
    }

    Request lightsOut(int rows, int columns) {
        return lightsOut(new PressRules(rows, columns, Neighbours.PLUS, false), mostly());
    }

    /** A small board of any size, neighbours, edges and target. */
    Request anyRules() {
        PressRules pressRules;
        do {
            pressRules = new PressRules(
                    random.nextInt(2, LARGEST_MIXED_SIDE + 1),
                    random.nextInt(2, LARGEST_MIXED_SIDE + 1),
                    anyOf(List.of(Neighbours.values())),
                    random.nextBoolean());
        } while (new Elimination(pressRules).nullity() > MOST_MIXED_NULLITY);
        List<Target> targets = List.of(Target.Named.OFF, Target.Named.ON, Target.Named.EITHER, board(pressRules, true));
        return lightsOut(pressRules, mostly()).withTarget(anyOf(targets));
    }

    /** A board with 2^24 solutions: finding the shortest takes some ten times the worker's quick budget. */
    Request slow() {
        return lightsOut(SLOW, true);
    }

    Request anySudoku() {
        return sudoku(fresh.size() % 2 == 0 ? sudokus::easy : sudokus::hard);
    }

    Request easySudoku() {
        return sudoku(sudokus::easy);
    }

    Request hardSudoku() {
        return sudoku(sudokus::hard);
    }

    /** A killer or a jigsaw whose solutions plain backtracking can count, so that its reply can be proved. */
    Request variant(boolean killer) {
        while (true) {
            VariantGenerator.Made made = new VariantGenerator(
                            Variant.ofSide(9).build(), random.nextLong(), Long.MAX_VALUE)
                    .randomCages(killer)
                    .randomRegions(!killer)
                    .generate(cell -> 80 - cell)
                    .orElseThrow();
            SudokuRules.Builder rules = SudokuRules.builder();
            if (!killer) {
                rules.regions(
                        IntStream.range(0, 81).map(made.variant()::regionOf).toArray());
            }
            for (int cage = 0; cage < made.variant().cageCount(); cage++) {
                Stream<Cell> cells =
                        Arrays.stream(made.variant().cageCells(cage)).mapToObj(cell -> new Cell(cell / 9, cell % 9));
                rules.cage(new Cage(made.variant().cageSum(cage), cells.toList()));
            }
            String board = Grid.of(made.givens()).toString();
            if (new PlainSudoku(board, rules.build()).solutions(2).isPresent()) {
                return Request.sudoku(board).withRules(rules.build());
            }
        }
    }

    private Request sudoku(Supplier<Grid> maker) {
        if (fresh.size() == FRESH_SUDOKUS) {
            return Request.sudoku(sudokus.reshuffle(anyOf(fresh)).toString());
        }
        Grid made = maker.get();
        fresh.add(made);
        return Request.sudoku(made.toString());
    }

    private Request lightsOut(PressRules pressRules, boolean scrambled) {
        return Request.of(new Puzzle.Flip(
                PuzzleType.LIGHTS_OUT,
                board(pressRules, scrambled),
                Target.Named.OFF,
                pressRules.neighbours(),
                pressRules.wrap()));
    }

    private BitBoard board(PressRules pressRules, boolean scrambled) {
        BitSet cells = BitSet.valueOf(
                boards.random(pressRules.rows(), pressRules.columns()).toWords());
        return BitBoard.of(
                pressRules.rows(), pressRules.columns(), (scrambled ? pressRules.effect(cells) : cells).toLongArray());
    }

    private boolean mostly() {
        return random.nextInt(4) > 0;
    }

    private <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
