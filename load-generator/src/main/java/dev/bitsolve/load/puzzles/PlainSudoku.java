package dev.bitsolve.load.puzzles;

import dev.bitsolve.schemas.Cage;
import dev.bitsolve.schemas.SudokuRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A Sudoku's houses and cages, and plain backtracking over them. It knows no other rule. For one use, on one thread. */
final class PlainSudoku {
    /** Of a group, by a cell. About a fifth of a second. */
    private static final int MOST_VISITS = 60_000_000;

    /** Sums prune so little here that a long search seldom ends. */
    private static final int MOST_VISITS_WITH_CAGES = MOST_VISITS / 10;

    /** Cells whose digits differ. In a set of digits, bit 0 is the digit 1. */
    private final class Group {
        final boolean isHouse;
        final boolean hasSum;
        int used;
        int blanks;
        int rest;

        /** The digits that the blanks could take in at least one place, and in at least two. */
        int once;

        int twice;

        Group(IntStream cells, OptionalInt sum) {
            cells.forEach(cell -> {
                groupsOfCell.get(cell).add(this);
                blanks++;
            });
            isHouse = blanks == side;
            hasSum = sum.isPresent();
            rest = sum.orElse(0);
        }

        /** The unused digits that leave the other blanks a sum between their least and their greatest. */
        int digitsThatFit() {
            int others = blanks - 1;
            int least = hasSum ? Math.max(1, rest - others * (2 * side + 1 - others) / 2) : 1;
            int most = hasSum ? Math.min(side, rest - others * (others + 1) / 2) : side;
            return most < least ? 0 : ((1 << most) - (1 << (least - 1))) & ~used;
        }
    }

    private final int side;
    private final int[] digits;
    private final int[] regions;
    private final List<Group> groups = new ArrayList<>();
    private final List<List<Group>> groupsOfCell = new ArrayList<>();
    private final boolean givensFit;
    private int visitsLeft;

    /** The cells are written as on the wire, and there are as many as the rules are for. */
    PlainSudoku(String cells, SudokuRules rules) {
        side = (int) Math.sqrt(cells.length());
        digits = new int[cells.length()];
        regions = rules.regions(side);
        visitsLeft = rules.cages().isEmpty() ? MOST_VISITS : MOST_VISITS_WITH_CAGES;
        cells().forEach(cell -> groupsOfCell.add(new ArrayList<>()));
        IntStream.range(0, side).forEach(house -> {
            addHouse(cell -> cell / side == house);
            addHouse(cell -> cell % side == house);
            addHouse(cell -> regions[cell] == house);
        });
        if (rules.hasDiagonals()) {
            addHouse(cell -> cell / side == cell % side);
            addHouse(cell -> cell / side + cell % side == side - 1);
        }
        for (Cage cage : rules.cages()) {
            groups.add(new Group(
                    cage.cells().stream().mapToInt(cell -> cell.row() * side + cell.column()), cage.sum()));
        }
        givensFit = cells().filter(cell -> cells.charAt(cell) != '.')
                .allMatch(cell -> give(cell, Character.digit(cells.charAt(cell), Character.MAX_RADIX)));
    }

    /** The number of solutions, or {@code enough} if that is less. Empty if finding out takes too long. */
    OptionalInt solutions(int enough) {
        int found = givensFit ? count(enough) : 0;
        return visitsLeft < 0 ? OptionalInt.empty() : OptionalInt.of(found);
    }

    boolean isSolved() {
        return givensFit && cells().allMatch(cell -> digits[cell] != 0);
    }

    boolean mustDiffer(int cell, int other) {
        return cell != other && !Collections.disjoint(groupsOfCell.get(cell), groupsOfCell.get(other));
    }

    /** Whether it is finished by placing, again and again, a digit that has one place left in a box. */
    boolean fallsToSinglesInBoxes() {
        for (boolean placed = true; placed; ) {
            placed = cells().filter(cell -> digits[cell] == 0).anyMatch(cell -> give(cell, lowest(singleIn(cell))));
        }
        return isSolved();
    }

    /** A digit that fits nowhere else in the cell's box, or that is the last of its row or column, if there is one. */
    private int singleIn(int cell) {
        return groupsOfCell.get(cell).stream().anyMatch(group -> group.blanks == 1)
                ? candidates(cell)
                : cells().filter(other -> other != cell && digits[other] == 0 && regions[other] == regions[cell])
                        .reduce(candidates(cell), (only, other) -> only & ~candidates(other));
    }

    private int count(int enough) {
        for (Group group : groups) {
            group.once = group.used;
            group.twice = group.isHouse ? group.used : -1;
        }
        int best = -1;
        int options = -1;
        for (int cell = 0; cell < digits.length; cell++) {
            visitsLeft -= groupsOfCell.get(cell).size();
            if (digits[cell] == 0) {
                int candidates = candidates(cell);
                for (Group group : groupsOfCell.get(cell)) {
                    group.twice |= group.once & candidates;
                    group.once |= candidates;
                }
                if (Integer.bitCount(candidates) < Integer.bitCount(options)) {
                    best = cell;
                    options = candidates;
                }
            }
        }
        if (best < 0 || groups.stream().anyMatch(group -> group.isHouse && Integer.bitCount(group.once) < side)) {
            return best < 0 ? 1 : 0;
        }
        for (int cell = 0; cell < digits.length && Integer.bitCount(options) > 1; cell++) {
            for (Group group : groupsOfCell.get(cell)) {
                if (digits[cell] == 0 && group.twice != (1 << side) - 1 && (candidates(cell) & ~group.twice) != 0) {
                    best = cell;
                    options = Integer.lowestOneBit(candidates(cell) & ~group.twice);
                }
            }
        }
        int found = 0;
        for (; options != 0 && found < enough && visitsLeft >= 0; options &= options - 1) {
            change(best, lowest(options), 1);
            found += count(enough - found);
            change(best, lowest(options), -1);
        }
        return found;
    }

    private int candidates(int cell) {
        int candidates = -1;
        for (Group group : groupsOfCell.get(cell)) {
            candidates &= group.digitsThatFit();
        }
        return candidates;
    }

    /** Places a digit, unless it does not fit. */
    private boolean give(int cell, int digit) {
        boolean fits = digit >= 1 && digit <= side && (candidates(cell) >> (digit - 1) & 1) != 0;
        if (fits) {
            change(cell, digit, 1);
        }
        return fits;
    }

    /** Places a digit, or with -1 takes it back. */
    private void change(int cell, int digit, int by) {
        digits[cell] += by * digit;
        for (Group group : groupsOfCell.get(cell)) {
            group.used ^= 1 << (digit - 1);
            group.blanks -= by;
            group.rest -= by * digit;
        }
    }

    private static int lowest(int digits) {
        return Integer.numberOfTrailingZeros(digits) + 1;
    }

    private void addHouse(IntPredicate holds) {
        groups.add(new Group(cells().filter(holds), OptionalInt.empty()));
    }

    private IntStream cells() {
        return IntStream.range(0, digits.length);
    }
}
