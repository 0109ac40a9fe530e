package dev.bitsolve.engine.internal.logic;

/** Two cells of the same two digits that cannot both be one of them, as that would leave some unit without it. */
final class WWing implements Technique.Search {
    @Override
    public void search(Position position, Finds finds) {
        int[] pairs = position.cellsOfSize(2).toArray();
        finds.spend(pairs.length * pairs.length / 4);
        for (int i = 0; i < pairs.length; i++) {
            for (int j = i + 1; j < pairs.length; j++) {
                int digits = position.candidates(pairs[i]);
                if (digits == position.candidates(pairs[j])
                        && !Units.peers(pairs[i]).contains(pairs[j])) {
                    for (int linked : Masks.digits(digits)) {
                        check(position, pairs[i], pairs[j], linked, finds);
                    }
                }
            }
        }
    }

    private void check(Position position, int one, int other, int linked, Finds finds) {
        int digits = position.candidates(one);
        int forced = digits & ~Masks.bit(linked);
        CellSet wings = CellSet.of(one).with(other);
        Removals removals = new Removals(position).add(wings.commonPeers(), forced);
        CellSet seen = Units.peers(one).or(Units.peers(other));
        for (int unit = 0; unit < Units.COUNT && !removals.isEmpty(); unit++) {
            CellSet places = position.cellsWith(linked, unit);
            if (!places.isEmpty() && seen.containsAll(places)) {
                int starved = unit;
                finds.remove(
                        removals,
                        () -> new Reason(Words.allCells(wings) + " are each " + Words.anyDigit(digits)
                                        + ". If both were "
                                        + linked + ", there would be no place for " + linked + " in "
                                        + Words.unit(starved)
                                        + ". One of them must be " + Words.anyDigit(forced))
                                .on(wings, digits)
                                .on(places, Masks.bit(linked))
                                .across(starved));
                return;
            }
        }
    }
}
