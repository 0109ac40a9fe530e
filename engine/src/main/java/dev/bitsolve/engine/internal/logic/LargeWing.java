package dev.bitsolve.engine.internal.logic;

/**
 * WXYZ-Wing and its larger kin. Some cells of a unit hold one digit more than their number, among them x and z. A cell
 * of just x and z sees all their x. It is z, or else it is x and they must use all their other digits, z included.
 *
 * @param setSize how many cells of the unit the wing has
 */
record LargeWing(int setSize) implements Technique.Search {

    @Override
    public void search(Position position, Finds finds) {
        CellSet allPairs = position.cellsOfSize(2);
        CellSet changedPairs = allPairs.and(finds.changedCells());
        for (int unit = 0; unit < Units.COUNT && finds.wantsMore(); unit++) {
            CellSet pairs = (finds.changedUnits() >>> unit & 1) != 0 ? allPairs : changedPairs;
            if (pairs.isEmpty() || Masks.count(position.missing(unit)) <= setSize) {
                continue;
            }
            int[] subsets = Masks.subsets(position.slotsUpToSize(unit, setSize + 1), setSize);
            finds.spend(2 + subsets.length);
            for (int slots : subsets) {
                int digits = position.candidatesIn(unit, slots);
                if (Masks.count(digits) == setSize + 1) {
                    finds.spend(10);
                    for (int pair :
                            linkedPairs(position, unit, slots, digits, pairs).toArray()) {
                        check(position, unit, slots, digits, pair, finds);
                    }
                }
            }
        }
    }

    /** The pairs that have only the set's digits, and see all its places for one of them. */
    private static CellSet linkedPairs(Position position, int unit, int slots, int digits, CellSet pairs) {
        long low = 0;
        long high = 0;
        for (int digit : Masks.digits(digits)) {
            CellSet seeing = Units.commonPeers(unit, position.places(unit, digit) & slots)
                    .and(position.cellsWith(digit));
            low |= seeing.low();
            high |= seeing.high();
        }
        for (int digit : Masks.digits(~digits & Masks.ALL)) {
            low &= ~position.cellsWith(digit).low();
            high &= ~position.cellsWith(digit).high();
        }
        return new CellSet(low, high).and(pairs).minus(Units.cells(unit, slots));
    }

    private void check(Position position, int unit, int slots, int digits, int pair, Finds finds) {
        finds.spend(4);
        CellSet set = Units.cells(unit, slots);
        int linked = 0;
        for (int digit : Masks.digits(position.candidates(pair))) {
            linked |= Units.peers(pair).containsAll(set.and(position.cellsWith(digit))) ? Masks.bit(digit) : 0;
        }
        if (Masks.count(linked) == 2) {
            linkedTwice(position, unit, set, digits, pair, finds);
        }
        for (int x : Masks.digits(linked)) {
            int z = Masks.firstDigit(position.candidates(pair) & ~Masks.bit(x));
            CellSet targets = Units.commonPeers(unit, position.places(unit, z) & slots)
                    .and(Units.peers(pair))
                    .and(position.cellsWith(z));
            if (targets.isEmpty()) {
                continue;
            }
            CellSet holders = set.and(position.cellsWith(z)).with(pair);
            finds.remove(
                    ratingOf(position, set, finds),
                    new Removals(position).add(targets, Masks.bit(z)),
                    () -> new Reason(Words.cell(pair) + " is " + Words.anyDigit(Masks.bit(x) | Masks.bit(z))
                                    + ". If it is " + x + ", then "
                                    + Words.allCells(set) + " have only " + Words.allDigits(digits & ~Masks.bit(x))
                                    + " left, one each, and one of them takes the " + z + ". In both cases "
                                    + Words.anyCell(holders) + " is " + z)
                            .in(unit)
                            .on(set.with(pair), digits));
        }
    }

    /** If the cell sees all their z as well, no digit can come twice in the wing, so each comes once. */
    private void linkedTwice(Position position, int unit, CellSet set, int digits, int pair, Finds finds) {
        CellSet wing = set.with(pair);
        Removals removals = new Removals(position);
        for (int digit : Masks.digits(digits)) {
            removals.add(wing.and(position.cellsWith(digit)).commonPeers(), Masks.bit(digit));
        }
        finds.spend(3 * setSize);
        finds.remove(
                ratingOf(position, set, finds),
                removals,
                () -> new Reason(Words.allCells(wing) + " can hold only " + Words.allDigits(digits)
                                + ", and none of those twice. They must use them all")
                        .in(unit)
                        .on(wing, digits));
    }

    /** Sudoku Explainer finds the two smaller wings hardest when their fullest cell has three digits. */
    private int ratingOf(Position position, CellSet set, Finds finds) {
        int fullest = 0;
        for (int cell : set.toArray()) {
            fullest = Math.max(fullest, Masks.count(position.candidates(cell)));
        }
        return setSize > 4 ? finds.rating() : finds.rating() + setSize - 2 - Math.abs(fullest - 3);
    }
}
