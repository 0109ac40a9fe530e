package dev.bitsolve.engine.internal.logic;

import java.util.List;

/**
 * Strong links on one digit, laid end to end so that each one's end sees the next one's start. The digit is then at one
 * end of the whole or the other, and leaves every cell that sees both.
 */
record SingleDigitPattern(Variety variety) implements Technique.Search {
    /** The named patterns differ in how many links they have and in the units that hold them. */
    enum Variety {
        SKYSCRAPER(2, false, Units.ROWS),
        KITE(2, false, Units.ROWS),
        TURBOT_FISH(2, false, Units.BOXES),
        EMPTY_RECTANGLE(2, true, Units.BOXES),
        GROUPED_LINES(2, true, Units.ROWS),
        THREE_LINKS(3, true, Units.BOXES),
        FOUR_LINKS(4, true, Units.BOXES);

        private final int links;
        private final boolean withGroups;
        private final int firstUnit;

        Variety(int links, boolean withGroups, int firstUnit) {
            this.links = links;
            this.withGroups = withGroups;
            this.firstUnit = firstUnit;
        }
    }

    private static final int HARDER_WITH_GROUPS = 3;

    /** A box's places split in at most six ways, and a line's in two. */
    private static final int MOST_LINKS = 2 * (9 * 6 + 18 * 2);

    @Override
    public void search(Position position, Finds finds) {
        for (int digit : Masks.digits(position.digitsToSearch(finds))) {
            if (position.cellsWith(digit).count() > 2 * variety.links && finds.wantsMore()) {
                new Walk(position, digit, finds).run();
            }
        }
    }

    /** A depth-first walk over the links of one digit.  */
    private final class Walk {
        private final Position position;
        private final Finds finds;
        private final StrongLink[] links = new StrongLink[MOST_LINKS];
        private final StrongLink[] path = new StrongLink[variety.links];
        /** For each cell, the links that start there: a bit for each index, modulo 64. */
        private final long[] startingAt = new long[81];

        private final int digit;
        private int count;
        private CellSet targets = CellSet.NONE;

        Walk(Position position, int digit, Finds finds) {
            this.digit = digit;
            this.position = position;
            this.finds = finds;
        }

        void run() {
            for (int unit = variety.firstUnit; unit < Units.COUNT; unit++) {
                int places = position.places(unit, digit);
                if (variety.withGroups ? places != 0 : Masks.count(places) == 2) {
                    for (StrongLink link : StrongLink.between(unit, places)) {
                        startingAt[link.from().first()] |= 1L << count;
                        links[count++] = link;
                    }
                }
            }
            finds.spend(15 + 2 * count);
            CellSet holders = position.cellsWith(digit);
            for (int i = 0; i < count && finds.wantsMore(); i++) {
                path[0] = links[i];
                CellSet unused = holders.minus(links[i].cells());
                if (links[i].seenFromStart().overlaps(unused)) {
                    targets = links[i].seenFromStart().and(holders);
                    extend(1, unused.low(), unused.high());
                }
            }
        }

        /** The cells that the path has not used come as two words, which spares an object for each call. */
        private void extend(int length, long unusedLow, long unusedHigh) {
            CellSet unused = new CellSet(unusedLow, unusedHigh);
            CellSet reach = path[length - 1].seenFromEnd().and(unused);
            long near = 0;
            for (long rest = reach.low(); rest != 0; rest &= rest - 1) {
                near |= startingAt[Long.numberOfTrailingZeros(rest)];
            }
            for (long rest = reach.high(); rest != 0; rest &= rest - 1) {
                near |= startingAt[Long.SIZE + Long.numberOfTrailingZeros(rest)];
            }
            finds.spend(2 + Long.bitCount(near));
            boolean last = length + 1 == path.length;
            for (; near != 0; near &= near - 1) {
                for (int i = Long.numberOfTrailingZeros(near); i < count; i += Long.SIZE) {
                    StrongLink link = links[i];
                    if ((!last || targets.overlaps(link.seenFromEnd()))
                            && reach.containsAll(link.from())
                            && unused.containsAll(link.to())) {
                        path[length] = link;
                        if (last) {
                            report(List.of(path));
                        } else {
                            CellSet left = unused.minus(link.cells());
                            extend(length + 1, left.low(), left.high());
                        }
                    }
                }
            }
        }

        private void report(List<StrongLink> chain) {
            int kinds = 0;
            boolean grouped = false;
            for (StrongLink link : chain) {
                kinds |= 1 << Units.kind(link.unit());
                grouped |= link.isGrouped();
            }
            if (variety.links > 2 || variety == shapeOfTwo(kinds, grouped)) {
                int harder = variety.links == 2 ? 0 : grouped ? HARDER_WITH_GROUPS : Masks.count(kinds) - 1;
                CellSet seeBothEnds = targets.and(chain.get(chain.size() - 1).seenFromEnd());
                finds.remove(
                        finds.rating() + harder,
                        new Removals(position).add(seeBothEnds, Masks.bit(digit)),
                        () -> reason(digit, chain));
            }
        }
    }

    private static Variety shapeOfTwo(int kinds, boolean grouped) {
        boolean inBox = (kinds & 1 << Units.kind(Units.BOXES)) != 0;
        if (grouped) {
            return inBox ? Variety.EMPTY_RECTANGLE : Variety.GROUPED_LINES;
        }
        return inBox ? Variety.TURBOT_FISH : Masks.count(kinds) == 1 ? Variety.SKYSCRAPER : Variety.KITE;
    }

    private static Reason reason(int digit, List<StrongLink> chain) {
        StrongLink first = chain.get(0);
        StringBuilder text = new StringBuilder("If the " + digit + " of " + Words.unit(first.unit()) + " is not in "
                + Words.anyCell(first.from()) + ", it is in " + Words.anyCell(first.to()));
        for (StrongLink link : chain.subList(1, chain.size())) {
            text.append(", which rules out " + Words.allCells(link.from()) + " and puts the " + digit + " of "
                    + Words.unit(link.unit()) + " in " + Words.anyCell(link.to()));
        }
        CellSet ends = first.from().or(chain.get(chain.size() - 1).to());
        String verdict = "at least one of " + Words.allCells(ends) + " is " + digit;
        Reason reason = new Reason(text + ". That means " + verdict)
                .inShort("Along " + chain.size() + " strong links on " + digit + ", " + verdict);
        // A group is linked by its first cell.
        int[] facts = new int[2 * chain.size()];
        for (int i = 0; i < chain.size(); i++) {
            StrongLink link = chain.get(i);
            reason.in(link.unit()).on(link.cells(), Masks.bit(digit));
            facts[2 * i] = Links.off(Candidate.index(link.from().first(), digit));
            facts[2 * i + 1] = Links.on(Candidate.index(link.to().first(), digit));
        }
        return reason.chain(facts);
    }
}
