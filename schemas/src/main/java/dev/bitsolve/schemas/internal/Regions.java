package dev.bitsolve.schemas.internal;

import static dev.bitsolve.schemas.internal.Refusals.badField;

import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.InvalidRequestException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Gives each cell of a Sudoku the number of its box or region, from 0. */
public final class Regions {
    private Regions() {}

    public static int[] boxes(int side, int rows) {
        int[] boxes = new int[side * side];
        Arrays.setAll(boxes, cell -> cell / side / rows * rows + cell % side / (side / rows));
        return boxes;
    }

    public static int usualBoxRows(int side) {
        int rows = (int) Math.sqrt(side);
        while (side % rows != 0) {
            rows--;
        }
        return rows;
    }

    public static int[] number(String regions) {
        int length = regions.codePointCount(0, regions.length());
        int side = (int) Math.sqrt(length);
        if (side * side != length || !BoardText.isSudokuSide(side)) {
            throw badField("regions has " + length + " characters; it must have one for each cell");
        }
        int[] symbols = regions.codePoints().toArray();
        List<Integer> names = IntStream.of(symbols).distinct().boxed().toList();
        for (int name : names) {
            int[] cells = IntStream.range(0, length)
                    .filter(cell -> symbols[cell] == name)
                    .toArray();
            if (cells.length != side) {
                String quoted = InvalidRequestException.quote(Character.toString(name));
                throw badField("region %s, which starts at %s, has %d of the cells; each must have %d"
                        .formatted(quoted, new Cell(cells[0] / side, cells[0] % side), cells.length, side));
            }
        }
        return IntStream.of(symbols).map(names::indexOf).toArray();
    }
}
