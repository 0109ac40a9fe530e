package dev.bitsolve.engine.internal.logic;

/**
 * Two, three or four digits that fit in only as many cells of a unit leave no room there for other digits.
 *
 * @param direct whether it must at once leave a hidden single in its unit, so that it needs no pencil marks
 */
record HiddenSubset(int size, boolean direct) implements Technique.Search {
    @Override
    public void search(Position position, Finds finds) {
        for (int units = finds.changedUnits(); units != 0; units &= units - 1) {
            int unit = Integer.numberOfTrailingZeros(units);
            int scarce = position.digitsWithPlaces(unit, 2, size);
            if (Masks.count(scarce) < size || Masks.count(position.missing(unit)) <= size) {
                continue;
            }
            for (int digits : Masks.subsets(scarce, size)) {
                int slots = 0;
                for (int rest = digits; rest != 0; rest &= rest - 1) {
                    slots |= position.places(unit, Masks.firstDigit(rest));
                }
                if (Masks.count(slots) == size) {
                    report(position, unit, digits, slots, finds);
                }
            }
            finds.spend(2 + Masks.subsets(scarce, size).length);
        }
    }

    private void report(Position position, int unit, int digits, int slots, Finds finds) {
        CellSet cells = Units.cells(unit, slots);
        if (!direct) {
            finds.remove(new Removals(position).add(cells, Masks.ALL & ~digits), () -> reason(unit, digits, cells, ""));
            return;
        }
        for (int digit : Masks.digits(position.missing(unit) & ~digits)) {
            int places = position.places(unit, digit);
            int left = places & ~slots;
            if (left != places && Masks.count(left) == 1) {
                finds.place(
                        Units.cell(unit, Masks.first(left)),
                        digit,
                        () -> reason(unit, digits, cells, ", which leaves one place for " + digit));
            }
        }
    }

    private static Reason reason(int unit, int digits, CellSet cells, String sequel) {
        return new Reason("In " + Words.unit(unit) + ", " + Words.allDigits(digits) + " fit only in "
                        + Words.allCells(cells) + " and must fill those cells" + sequel)
                .in(unit)
                .on(cells, digits);
    }
}
