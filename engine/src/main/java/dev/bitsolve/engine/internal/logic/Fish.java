package dev.bitsolve.engine.internal.logic;

/** X-Wing, Swordfish and Jellyfish: a digit confined in some rows to as many columns, or the other way round. */
record Fish(int size) implements Technique.Search {

    @Override
    public void search(Position position, Finds finds) {
        for (int digits = position.digitsToSearch(finds); digits != 0 && finds.wantsMore(); digits &= digits - 1) {
            int digit = Masks.firstDigit(digits);
            search(position, digit, Units.ROWS, Units.COLUMNS, finds);
            search(position, digit, Units.COLUMNS, Units.ROWS, finds);
        }
    }

    private void search(Position position, int digit, int firstBase, int firstCover, Finds finds) {
        int scarce = 0;
        for (int line = 0; line < 9; line++) {
            int count = Masks.count(position.places(firstBase + line, digit));
            scarce |= (((1 - count) & (count - size - 1)) >>> 31) << line; // From 2 to size places, with no branch.
        }
        for (int bases : Masks.subsets(scarce, size)) {
            finds.spend(2);
            int covers = crossings(position, digit, firstBase, bases);
            if (Masks.count(covers) == size && crossings(position, digit, firstCover, covers) != bases) {
                CellSet outside = Units.cellsOfAll(firstCover, covers).minus(Units.cellsOfAll(firstBase, bases));
                finds.remove(
                        new Removals(position).add(outside, Masks.bit(digit)),
                        () -> reason(digit, firstBase, bases, firstCover, covers));
            }
        }
    }

    private static Reason reason(int digit, int firstBase, int bases, int firstCover, int covers) {
        Reason reason = new Reason("The " + digit + "s of " + Words.lines(firstBase, bases) + " must be in "
                + Words.lines(firstCover, covers) + ", one in each");
        for (int line : Masks.indexes(bases)) {
            reason.in(firstBase + line);
        }
        for (int line : Masks.indexes(covers)) {
            reason.across(firstCover + line);
        }
        return reason.on(Units.cellsOfAll(firstBase, bases), Masks.bit(digit));
    }

    /** The crossing lines on which these lines can have the digit. */
    private static int crossings(Position position, int digit, int firstUnit, int lines) {
        int crossings = 0;
        for (int line : Masks.indexes(lines)) {
            crossings |= position.places(firstUnit + line, digit);
        }
        return crossings;
    }
}
