package dev.bitsolve.engine.internal.logic;

/**
 * The bivalue universal grave. A grid in which every open cell has two candidates, and every digit two places in each
 * unit that lacks it, has no solution or several. So one of the candidates that keep the grid from that state is true.
 */
final class Bug implements Technique.Search {
    @Override
    public void search(Position position, Finds finds) {
        int[] extras = new int[81];
        CellSet exits = CellSet.NONE;
        for (int cell = 0; cell < 81; cell++) {
            int candidates = position.candidates(cell);
            if (Masks.count(candidates) > 2) {
                extras[cell] = surplusDigits(position, cell);
                exits = exits.with(cell);
            }
            if (candidates != 0 && Masks.count(candidates & ~extras[cell]) != 2) {
                return;
            }
        }
        if (isGraveWithout(position, extras)) {
            CellSet extraCells = exits;
            new DeadlyPattern(
                            position,
                            exits,
                            exits,
                            cell -> extras[cell],
                            () -> "Without the extra digits of " + Words.allCells(extraCells)
                                    + ", every open cell would have two digits and every digit two"
                                    + " places in each unit, which never gives exactly one solution")
                    .conclude(finds.rating(), 1, finds);
        }
    }

    /** The cell's digits that have more than two places in each of its units. */
    private static int surplusDigits(Position position, int cell) {
        int surplus = position.candidates(cell);
        for (int digit : Masks.digits(surplus)) {
            for (int unit : Units.of(cell)) {
                surplus &= Masks.count(position.places(unit, digit)) > 2 ? Masks.ALL : ~Masks.bit(digit);
            }
        }
        return surplus;
    }

    private static boolean isGraveWithout(Position position, int[] extras) {
        for (int unit = 0; unit < Units.COUNT; unit++) {
            for (int digit : Masks.digits(position.missing(unit))) {
                int places = 0;
                for (int slot : Masks.indexes(position.places(unit, digit))) {
                    places += Masks.has(extras[Units.cell(unit, slot)], digit) ? 0 : 1;
                }
                if (places != 2) {
                    return false;
                }
            }
        }
        return true;
    }
}
