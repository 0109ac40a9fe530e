package dev.bitsolve.pictures;

import static dev.bitsolve.pictures.GridPicture.CELL;

import dev.bitsolve.answers.SudokuVariants;
import dev.bitsolve.engine.internal.rules.Shape;
import dev.bitsolve.engine.internal.rules.Sketch;
import dev.bitsolve.reports.Markup;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Request;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Sudoku: heavy lines around regions, dashed ones inside cages, pale ones along the diagonals, and the shapes of its other rules. */
final class SudokuPicture extends PuzzlePicture {
    private static final String SYMBOLS = "123456789ABCDEFGHIJKLMNOP";
    private static final int INSET = 5;
    /** Steps down and right. */
    private static final int[][] WAYS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    private final String givens;
    private final SudokuLayout layout;
    private final Sketch sketch;

    SudokuPicture(Puzzle.Sudoku sudoku, Request request) {
        givens = sudoku.cells();
        layout = new SudokuLayout(request.rules(), sudoku.side());
        sketch = new Sketch(SudokuVariants.of(request).rules(), sudoku.side());
    }

    @Override
    public List<String> notes() {
        return Stream.concat(layout.notes().stream(), sketch.notes().stream()).toList();
    }

    @Override
    int room() {
        // Sums and other clues are small, so the cells that hold them must be larger.
        return layout.side + (layout.hasOutlinedCages() || !sketch.shapes().isEmpty() ? 3 : 0);
    }

    @Override
    GridPicture begin(Markup page, boolean numbered) {
        GridPicture picture =
                new GridPicture(page, layout.side, layout.side, sketch.reachesOutside() ? CELL : 0, numbered);
        String regions = Arrays.stream(layout.regions)
                .mapToObj(region -> SYMBOLS.substring(region, region + 1))
                .collect(Collectors.joining());
        picture.open("sudoku", Map.of("board", givens, "regions", regions));
        if (layout.rules.hasDiagonals()) {
            int end = layout.side * CELL;
            picture.path("diagonal", "M0 0L" + end + " " + end + "M0 " + end + "L" + end + " 0");
        }
        sketch.shapes().stream().filter(SudokuPicture::isBeneath).forEach(picture::shape);
        if (layout.hasOutlinedCages()) {
            picture.path("cage", cageOutlines(layout));
        }
        for (int cell = 0; cell < givens.length(); cell++) {
            if (!layout.sums[cell].isEmpty()) {
                picture.corner(cell, layout.sums[cell]);
            }
        }
        picture.rule(regionWalls(layout));
        sketch.shapes().stream().filter(shape -> !isBeneath(shape)).forEach(picture::shape);
        return picture;
    }

    private static boolean isBeneath(Shape shape) {
        return shape instanceof Shape.Path path && !path.over();
    }

    @Override
    void fill(GridPicture picture, @Nullable Answer answer) {
        String shown = answer instanceof Answer.Solution solved ? solved.solution() : givens;
        if (answer == null) {
            sketch.footnotes().forEach(picture::shape);
        }
        for (int cell = 0; cell < shown.length(); cell++) {
            if (shown.charAt(cell) != '.') {
                picture.symbol(cell, shown.substring(cell, cell + 1), givens.charAt(cell) == '.' ? "entry" : "given");
            }
        }
    }

    private static String regionWalls(SudokuLayout layout) {
        StringBuilder path = new StringBuilder();
        for (int row = 0; row <= layout.side; row++) {
            for (int column = 0; column <= layout.side; column++) {
                String corner = "M" + column * CELL + " " + row * CELL;
                path.append(layout.hasWallAbove(layout.regions, row, column) ? corner + "h" + CELL : "");
                path.append(layout.hasWallLeftOf(layout.regions, row, column) ? corner + "v" + CELL : "");
            }
        }
        return path.toString();
    }

    private static String cageOutlines(SudokuLayout layout) {
        StringBuilder path = new StringBuilder();
        for (int cell = 0; cell < layout.cages.length; cell++) {
            for (int way = 0; way < 4 && layout.cages[cell] != SudokuLayout.UNCAGED; way++) {
                int[] out = WAYS[way];
                if (!sharesCage(layout, cell, out[0], out[1])) {
                    path.append('M').append(end(layout, cell, out, WAYS[(way + 1) % 4]));
                    path.append('L').append(end(layout, cell, out, WAYS[(way + 3) % 4]));
                }
            }
        }
        return path.toString();
    }

    /** Where a cell's piece of outline ends: short of an outer corner, at the cell's edge, or past an inner corner. */
    private static String end(SudokuLayout layout, int cell, int[] out, int[] along) {
        int length = CELL / 2;
        if (!sharesCage(layout, cell, along[0], along[1])) {
            length -= INSET;
        } else if (sharesCage(layout, cell, out[0] + along[0], out[1] + along[1])) {
            length += INSET;
        }
        int x = cell % layout.side * CELL + CELL / 2 + out[1] * (CELL / 2 - INSET) + along[1] * length;
        int y = cell / layout.side * CELL + CELL / 2 + out[0] * (CELL / 2 - INSET) + along[0] * length;
        return x + " " + y;
    }

    private static boolean sharesCage(SudokuLayout layout, int cell, int down, int right) {
        return layout.areaAt(layout.cages, cell / layout.side + down, cell % layout.side + right) == layout.cages[cell];
    }
}
