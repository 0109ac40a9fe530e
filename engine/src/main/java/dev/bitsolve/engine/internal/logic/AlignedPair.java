package dev.bitsolve.engine.internal.logic;

/**
 * Aligned pair exclusion. Two cells cannot take the two digits of a two-digit cell that sees them both. A digit of one
 * of them that is left with no partner in the other is false.
 */
final class AlignedPair implements Technique.Search {
    @Override
    public void search(Position position, Finds finds) {
        CellSet pairs = position.cellsOfSize(2);
        for (int cell : position.openCells().toArray()) {
            CellSet near = pairs.and(Units.peers(cell));
            if (near.count() < 2) {
                continue;
            }
            finds.spend(4 * near.count());
            for (int partner : suspects(position, cell, near.toArray()).toArray()) {
                CellSet watchers = near.and(Units.peers(partner));
                if (partner != cell && watchers.count() >= 2 && finds.wantsMore()) {
                    finds.spend(10);
                    check(position, cell, partner, watchers, finds);
                }
            }
        }
    }

    /** The cells that have only digits which one digit of this cell takes, itself or through the pairs that it sees. */
    private static CellSet suspects(Position position, int cell, int[] near) {
        long low = 0;
        long high = 0;
        for (int digit : Masks.digits(position.candidates(cell))) {
            int taken = Masks.bit(digit);
            for (int pair : near) {
                taken |= position.candidates(pair) & -(position.candidates(pair) >>> (digit - 1) & 1);
            }
            long otherLow = 0;
            long otherHigh = 0;
            for (int other : Masks.digits(~taken & Masks.ALL)) {
                otherLow |= position.cellsWith(other).low();
                otherHigh |= position.cellsWith(other).high();
            }
            low |= ~otherLow;
            high |= ~otherHigh;
        }
        return position.openCells().and(new CellSet(low, high));
    }

    private void check(Position position, int cell, int partner, CellSet watchers, Finds finds) {
        for (int digit : Masks.digits(position.candidates(cell))) {
            CellSet forced = watchers.and(position.cellsWith(digit));
            int taken = Units.peers(cell).contains(partner) ? Masks.bit(digit) : 0;
            for (int watcher : forced.toArray()) {
                taken |= position.candidates(watcher) & ~Masks.bit(digit);
            }
            int needed = position.candidates(partner);
            if ((needed & ~taken) == 0) {
                finds.remove(
                        new Removals(position).add(Candidate.index(cell, digit)),
                        () -> new Reason("If " + Words.cell(cell) + " were " + digit + ", then it and "
                                        + Words.allCells(forced) + " would take " + Words.allDigits(needed)
                                        + ", which is all that " + Words.cell(partner) + " can hold")
                                .on(CellSet.of(partner), needed)
                                .on(forced, Masks.ALL));
            }
        }
    }
}
