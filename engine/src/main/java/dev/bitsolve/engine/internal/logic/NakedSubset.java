package dev.bitsolve.engine.internal.logic;

/** Two, three or four cells of a unit that hold only as many digits between them take those digits from the rest. */
record NakedSubset(int size) implements Technique.Search {

    @Override
    public void search(Position position, Finds finds) {
        for (int units = finds.changedUnits(); units != 0 && finds.wantsMore(); units &= units - 1) {
            int unit = Integer.numberOfTrailingZeros(units);
            if (Masks.count(position.missing(unit)) <= size) {
                continue;
            }
            for (int slots : Masks.subsets(position.slotsUpToSize(unit, size), size)) {
                finds.spend(2);
                int digits = position.candidatesIn(unit, slots);
                if (Masks.count(digits) == size) {
                    CellSet cells = Units.cells(unit, slots);

                    finds.remove(
                            new Removals(position).add(Units.commonPeers(unit, slots), digits),
                            () -> new Reason("Between them " + Words.allCells(cells) + " can hold only "
                                            + Words.allDigits(digits) + " and must use them up")
                                    .in(unit)
                                    .on(cells, digits));
                }
            }
        }
    }
}
