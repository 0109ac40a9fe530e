package dev.bitsolve.engine.internal.logic;

/**
 * Pointing and claiming: a digit whose places in a base unit all lie in a cover unit, one being a box and one a line,
 * leaves the rest of the cover.
 *
 * @param firstBase the first of the boxes, for pointing, or of the lines
 * @param direct whether it must at once leave a hidden single beside it, so that it needs no pencil marks
 */
record LockedCandidates(int firstBase, boolean direct) implements Technique.Search {
    @Override
    public void search(Position position, Finds finds) {
        for (int base = firstBase; base < (Units.isBox(firstBase) ? Units.ROWS : Units.COUNT); base++) {
            for (int rest = position.digitsWithPlaces(base, 2, 3) & finds.changedDigits();
                    rest != 0;
                    rest &= rest - 1) {
                int digit = Masks.firstDigit(rest);
                int places = position.places(base, digit);
                int cover = Units.crossing(base, places);
                if (cover != Units.NONE
                        && Masks.count(position.places(cover, digit)) > Masks.count(places)
                        && finds.wantsMore()) {
                    report(position, digit, base, cover, finds);
                }
            }
        }
    }

    private void report(Position position, int digit, int base, int cover, Finds finds) {
        CellSet losers = Units.cells(cover).minus(Units.cells(base));
        if (!direct) {
            finds.remove(new Removals(position).add(losers, Masks.bit(digit)), () -> reason(digit, base, cover, ""));
            return;
        }
        for (int loser : position.cellsWith(digit).and(losers).toArray()) {
            int neighbour = Units.of(loser)[Units.kind(base)];
            CellSet left = position.cellsWith(digit, neighbour).minus(losers);
            if (left.count() == 1) {
                finds.place(
                        left.first(),
                        digit,
                        () -> reason(
                                        digit,
                                        base,
                                        cover,
                                        ", which leaves one place for " + digit + " in " + Words.unit(neighbour))
                                .across(neighbour));
            }
        }
    }

    private static Reason reason(int digit, int base, int cover, String sequel) {
        return new Reason("The " + digit + " of " + Words.unit(base) + " must be in " + Words.unit(cover) + sequel)
                .in(base)
                .across(cover)
                .on(Units.cells(base), Masks.bit(digit));
    }
}
