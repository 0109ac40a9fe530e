package dev.bitsolve.engine.internal.logic;

/** The steps that place a digit with no pattern behind it. */
final class Singles {
    static final int HARDER_IN_A_LINE = 3;

    private Singles() {}

    /** A unit with one open cell, which takes the one missing digit. Also called a full house. */
    static void lastCell(Position position, Finds finds) {
        for (int units = finds.changedUnits(); units != 0 && finds.wantsMore(); units &= units - 1) {
            int unit = Integer.numberOfTrailingZeros(units);
            if (Masks.count(position.missing(unit)) == 1) {
                report(position, unit, finds);
            }
        }
    }

    private static void report(Position position, int unit, Finds finds) {
        int digit = Masks.firstDigit(position.missing(unit));
        int cell = Units.cell(unit, Masks.first(position.places(unit, digit)));
        finds.place(
                cell,
                digit,
                () -> new Reason("Only " + digit + " is missing from " + Words.unit(unit))
                        .in(unit)
                        .on(Candidate.index(cell, digit)));
    }

    /** A digit with one place left in a unit. It is easier to see in a box than in a line. */
    static void hidden(Position position, Finds finds) {
        for (int unit = 0; unit < Units.COUNT && finds.wants(ratingIn(unit, finds)); unit++) {
            for (int digit : Masks.digits(position.digitsWithPlaces(unit, 1, 1))) {
                int home = unit;
                int cell = Units.cell(unit, Masks.first(position.places(unit, digit)));
                finds.place(
                        ratingIn(unit, finds),
                        cell,
                        digit,
                        () -> new Reason("There is only one place for " + digit + " in " + Words.unit(home))
                                .in(home)
                                .on(Candidate.index(cell, digit)));
            }
        }
    }

    private static int ratingIn(int unit, Finds finds) {
        return Units.isBox(unit) ? finds.rating() : finds.rating() + HARDER_IN_A_LINE;
    }

    /** A cell with one candidate left. */
    static void naked(Position position, Finds finds) {
        for (int cell : position.cellsOfSize(1).toArray()) {
            finds.place(
                    cell,
                    Masks.firstDigit(position.candidates(cell)),
                    () -> new Reason("Every other digit is ruled out of " + Words.cell(cell))
                            .in(Units.box(cell))
                            .across(Units.row(cell))
                            .across(Units.column(cell))
                            .on(CellSet.of(cell), Masks.ALL));
        }
    }
}
