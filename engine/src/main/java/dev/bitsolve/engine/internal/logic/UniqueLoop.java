package dev.bitsolve.engine.internal.logic;

/** The unique rectangle's argument on six or more cells, which lie two to each of their rows, columns and boxes. */
final class UniqueLoop implements Technique.Search {
    private static final int MOST_EXITS = 2;

    @Override
    public void search(Position position, Finds finds) {
        for (int start : position.cellsOfSize(2).toArray()) {
            new Walk(position, start, finds).grow(CellSet.of(start), unitsOf(start), 0, 0);
        }
    }

    private static int unitsOf(int cell) {
        return 1 << Units.box(cell) | 1 << Units.row(cell) | 1 << Units.column(cell);
    }

    /** Deals the two digits out over cells that can hold both, until every unit touched has had each of them. */
    private static final class Walk {
        private final Position position;
        private final int start;
        private final int pair;
        private final CellSet holders;
        private final Finds finds;

        Walk(Position position, int start, Finds finds) {
            this.position = position;
            this.start = start;
            this.pair = position.candidates(start);
            int[] digits = Masks.digits(pair);
            this.holders = position.cellsWith(digits[0]).and(position.cellsWith(digits[1]));
            this.finds = finds;
        }

        /** {@code first} and {@code second} have a bit for each unit that has been dealt that digit. */
        void grow(CellSet loop, int first, int second, int exits) {
            finds.spend(5);
            if (finds.isOverBudget()) {
                return;
            }
            if (first == second) {
                report(loop);
                return;
            }
            int unit = Integer.numberOfTrailingZeros(first ^ second);
            boolean needsSecond = (first & 1 << unit) != 0;
            for (int cell : holders.and(Units.cells(unit)).minus(loop).toArray()) {
                boolean bare = position.candidates(cell) == pair;
                // A loop is found from its first bare cell only.
                boolean allowed = bare ? cell > start : exits < MOST_EXITS;
                if (allowed && ((needsSecond ? second : first) & unitsOf(cell)) == 0) {
                    grow(
                            loop.with(cell),
                            needsSecond ? first : first | unitsOf(cell),
                            needsSecond ? second | unitsOf(cell) : second,
                            bare ? exits : exits + 1);
                }
            }
        }

        private void report(CellSet loop) {
            if (loop.count() >= 6) {
                int harder = loop.count() == 6 ? 0 : loop.count() == 8 ? 1 : 4;
                DeadlyPattern.ofPair(position, loop, pair).conclude(finds.rating() + harder, 0, finds);
            }
        }
    }
}
