package dev.bitsolve.engine.internal.logic;

/**
 * XY-Wing and XYZ-Wing. A pivot of x and y (and, in the second, z) sees one cell of x and z and one of y and z. Whatever
 * the pivot is, one of the three is z.
 */
record PivotWing(int pivotSize) implements Technique.Search {

    @Override
    public void search(Position position, Finds finds) {
        CellSet pairs = position.cellsOfSize(2);
        for (int pivot : position.cellsOfSize(pivotSize).toArray()) {
            int[] pincers = pairs.and(Units.peers(pivot)).toArray();
            finds.spend(2 + pincers.length * pincers.length / 2);
            for (int i = 0; i < pincers.length; i++) {
                for (int j = i + 1; j < pincers.length; j++) {
                    check(position, pivot, pincers[i], pincers[j], finds);
                }
            }
        }
    }

    private void check(Position position, int pivot, int left, int right, Finds finds) {
        int z = position.candidates(left) & position.candidates(right);
        int x = position.candidates(left) & ~z;
        int y = position.candidates(right) & ~z;
        if (Masks.count(z) != 1 || (position.candidates(pivot) & ~z) != (x | y)) {
            return;
        }
        CellSet holders = CellSet.of(left).with(right).with(pivot).and(position.cellsWith(Masks.firstDigit(z)));
        int options = position.candidates(pivot);
        finds.remove(
                new Removals(position).add(holders.commonPeers(), z),
                () -> new Reason(Words.cell(pivot) + " is " + Words.anyDigit(options) + ". If it is "
                                + outcome(x, left, z) + "; if " + outcome(y, right, z) + ". In every case "
                                + Words.anyCell(holders) + " is " + Words.anyDigit(z))
                        .on(CellSet.of(pivot), options)
                        .chain(arm(pivot, x, left, z))
                        .chain(arm(pivot, y, right, z)));
    }

    private static int[] arm(int pivot, int pivotDigit, int pincer, int z) {
        int shared = Masks.firstDigit(pivotDigit);
        return new int[] {
            Links.on(Candidate.index(pivot, shared)),
            Links.off(Candidate.index(pincer, shared)),
            Links.on(Candidate.index(pincer, Masks.firstDigit(z)))
        };
    }

    private static String outcome(int pivotDigit, int pincer, int z) {
        return Words.anyDigit(pivotDigit) + ", then " + Words.cell(pincer) + " is " + Words.anyDigit(z);
    }
}
