package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.sudoku.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The baseline. Each cell holds nine candidate bits, bit 0 being digit 1. A pass turns off each known digit in its row,
 * column and box; a scan fills each cell that has one bit left; and the two repeat until a scan fills nothing.
 */
final class BasicProcedure {
    private static final int PASS_RATING = 10;
    private static final int SCAN_RATING = Techniques.named("naked-single").rating();
    private static final int TICKS_PER_PASS = 5000;

    private final byte[] digits = new byte[81];
    private final int[] bits = new int[81];
    private final List<Step> steps = new ArrayList<>();
    private final Tally tally = new Tally();
    private final Allowance allowance;
    private int open;

    BasicProcedure(Grid givens, int @Nullable [] allowed, Allowance allowance) {
        this.allowance = allowance;
        for (int cell = 0; cell < 81; cell++) {
            digits[cell] = (byte) givens.digit(cell);
            bits[cell] = digits[cell] != 0 ? Masks.bit(digits[cell]) : allowed == null ? Masks.ALL : allowed[cell];
            open += givens.digit(cell) == 0 ? 1 : 0;
        }
    }

    Run run() {
        Run.Status status = repeat();

        return new Run(status, Grid.of(digits), bits, List.copyOf(steps), tally.effort());
    }

    private Run.Status repeat() {
        while (Grid.of(digits).conflict().isEmpty()) {
            if (open == 0) {
                return Run.Status.SOLVED;
            }
            allowance.charge(TICKS_PER_PASS);
            if (allowance.isSpent()) {
                return Run.Status.OVER_BUDGET;
            }
            if (!pass()) {
                break;
            }
            if (!scan()) {
                return Run.Status.STUCK;
            }
        }
        return Run.Status.IMPOSSIBLE;
    }

    /** Whether it left each cell a candidate. */
    private boolean pass() {
        short[] before = options();
        int[] known = new int[Units.COUNT];
        for (int cell = 0; cell < 81; cell++) {
            for (int unit : Units.of(cell)) {
                known[unit] |= digits[cell] == 0 ? 0 : bits[cell];
            }
        }
        int[] turnedOff = new int[9 * open];
        int count = 0;
        boolean possible = true;
        for (int cell = 0; cell < 81; cell++) {
            if (digits[cell] == 0) {
                int seen = known[Units.box(cell)] | known[Units.row(cell)] | known[Units.column(cell)];
                for (int digit : Masks.digits(bits[cell] & seen)) {
                    turnedOff[count++] = Candidate.index(cell, digit);
                }
                bits[cell] &= ~seen;
                possible &= bits[cell] != 0;
            }
        }
        int[] removed = Arrays.copyOf(turnedOff, count);
        tally.addPass();
        int pass = tally.effort().passes();
        take(new Step(
                "basic-pass",
                PASS_RATING,
                Step.NOTHING,
                removed,
                before,
                () -> new Reason("Pass " + pass + " turns off each known digit in its row, column and box")));
        return possible;
    }

    /** Whether it filled any cell. */
    private boolean scan() {
        int before = steps.size();
        for (int cell = 0; cell < 81; cell++) {
            if (digits[cell] == 0 && Masks.count(bits[cell]) == 1) {
                digits[cell] = (byte) Masks.firstDigit(bits[cell]);
                open--;
                int[] placed = {Candidate.index(cell, digits[cell])};
                take(new Step(
                        "basic-scan",
                        SCAN_RATING,
                        placed,
                        Step.NOTHING,
                        options(),
                        () -> new Reason("The scan finds one candidate left")
                                .in(Units.box(Candidate.cellOf(placed[0])))
                                .on(placed[0])));
            }
        }
        return steps.size() > before;
    }

    private short[] options() {
        short[] options = new short[81];
        for (int cell = 0; cell < 81; cell++) {
            options[cell] = (short) bits[cell];
        }
        return options;
    }

    private void take(Step step) {
        steps.add(step);
        tally.add(step);
    }
}
