package dev.bitsolve.load.puzzles;

import dev.bitsolve.engine.variant.Variant;
import dev.bitsolve.engine.variant.VariantGenerator;
import dev.bitsolve.schemas.Cage;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Makes 9x9 killers or jigsaws. Each has rules of its own, which a batch cannot hold, so they always go singly. */
enum VariantSamples implements Kind.Maker {
    KILLER,
    JIGSAW;

    private static final int SIDE = 9;

    @Override
    public List<Sample> make(int kind, int count, int batch, long seed) {
        SplittableRandom seeds = new SplittableRandom(seed);
        List<Sample> samples = new ArrayList<>();
        while (samples.size() < count) {
            VariantGenerator.Made made = new VariantGenerator(
                            Variant.ofSide(SIDE).build(), seeds.nextLong(), Long.MAX_VALUE)
                    .randomCages(this == KILLER)
                    .randomRegions(this == JIGSAW)
                    .generate(cell -> SIDE * SIDE - 1 - cell)
                    .orElseThrow();
            StringBuilder board = new StringBuilder();
            for (byte digit : made.givens()) {
                board.append(digit == 0 ? '.' : (char) ('0' + digit));
            }
            SudokuRules rules = rulesOf(made.variant());
            Request request =
                    Request.sudoku(board.toString()).withId(samples.size()).withRules(rules);

            SudokuCheck check = new SudokuCheck(board.toString(), rules);
            if (check.solutions().isPresent()) {
                samples.add(Samples.single(request, kind, check));
            }
        }
        return samples;
    }

    private SudokuRules rulesOf(Variant variant) {
        SudokuRules.Builder rules = SudokuRules.builder();
        if (this == JIGSAW) {
            rules.regions(IntStream.range(0, SIDE * SIDE).map(variant::regionOf).toArray());
        }
        for (int cage = 0; cage < variant.cageCount(); cage++) {
            List<Cell> cells = Arrays.stream(variant.cageCells(cage))
                    .mapToObj(cell -> new Cell(cell / SIDE, cell % SIDE))
                    .toList();
            rules.cage(new Cage(variant.cageSum(cage), cells));
        }
        return rules.build();
    }
}
