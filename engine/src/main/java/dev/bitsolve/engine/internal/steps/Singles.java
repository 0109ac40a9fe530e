package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.internal.logic.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A digit with one place left in a house, and a cell with one digit left. */
final class Singles {
    private Singles() {}

    /** Regions come first, since a single is easiest to see there. */
    static Stream<Look> hidden(Layout layout) {
        List<Area> houses = new ArrayList<>(layout.houses);
        Collections.rotate(houses, -2 * layout.side);
        return houses.stream().map(house -> new Look("hidden-single", house.cells(), board -> hidden(board, house)));
    }

    static Stream<Look> naked(Layout layout) {
        return layout.houses.stream()
                .limit(layout.side)
                .map(row -> new Look("naked-single", row.cells(), board -> naked(board, row)));
    }

    private static @Nullable Move hidden(Board board, Area house) {
        int once = 0;
        int twice = 0;
        for (int cell : house.cells()) {
            twice |= once & board.open[cell];
            once |= board.open[cell];
        }
        int digit = Integer.lowestOneBit(once & ~twice);
        if (digit == 0) {
            return null;
        }
        int[] place = Board.select(house.cells(), board.places(house.cells(), digit));
        return new Move(board)
                .placing(place[0], digit)
                .on(place, digit)
                .among(house.cells(), digit)
                .in(house)
                .because(() -> "there is only one place for " + Words.anyDigit(digit) + " in " + house.name());
    }

    private static @Nullable Move naked(Board board, Area row) {
        for (int cell : row.cells()) {
            if (Integer.bitCount(board.open[cell]) == 1) {
                return new Move(board)
                        .placing(cell, board.open[cell])
                        .on(new int[] {cell}, -1)
                        .in(row)
                        .because(() -> "every other digit is ruled out for " + board.layout.name(cell));
            }
        }
        return null;
    }
}
