package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.sudoku.Grid;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A grid with its pencil marks. The marks are kept three ways, because each family of techniques reads one of them:
 *
 * <pre>
 * candidates(cell)      which digits the cell may hold      singles, naked subsets, wings
 * places(unit, digit)   which slots the digit may go in     hidden subsets, fish, strong links
 * cellsWith(digit)      which cells the digit may go in     whatever a pattern removes
 * </pre>
 *
 * A filled cell has no candidates. One thread owns a position.
 */
final class Position {
    static final int TICKS_TO_SET_UP = 3000;
    private static final int MANY_PLACES = 6;

    private final byte[] digits;
    private final short[] options;
    private final short[] places;
    private final short[] placed;
    private final long[] cellsWith;

    /** For each unit, seven masks of digits: those with no place there, with one, and so on to six or more. */
    private final long[] byPlaces;

    private CellSet givens = CellSet.NONE;
    private CellSet open = CellSet.ALL;
    private boolean broken;
    private long changes;

    /** The digits that have been held against their templates since they last changed, and those that passed. */
    private int checkedDigits;

    private int settledDigits;

    private Position() {
        digits = new byte[81];
        options = new short[81];
        places = new short[Units.COUNT * 9];
        placed = new short[Units.COUNT];
        cellsWith = new long[2 * 9];
        byPlaces = new long[Units.COUNT];
    }

    Position(Position other) {
        digits = other.digits.clone();
        options = other.options.clone();
        places = other.places.clone();
        placed = other.placed.clone();
        cellsWith = other.cellsWith.clone();
        byPlaces = other.byPlaces.clone();
        givens = other.givens;
        open = other.open;
        broken = other.broken;
    }

    /**
     * The position in which each given has been struck from the cells that see it.
     *
     * @param allowed the digits that the puzzle allows in each cell; null if it allows all
     */
    static Position of(Grid givens, int @Nullable [] allowed) {
        Position position = new Position();
        for (int cell = 0; cell < 81; cell++) {
            if (givens.digit(cell) != 0) {
                position.broken |= !Masks.has(position.freeDigits(cell, allowed), givens.digit(cell));
                position.fill(cell, givens.digit(cell));
                position.givens = position.givens.with(cell);
            }
        }
        for (int cell : position.openCells().toArray()) {
            position.mark(cell, position.freeDigits(cell, allowed));
        }
        for (int unit = 0; unit < Units.COUNT; unit++) {
            for (int digit = 1; digit <= 9; digit++) {
                position.byPlaces[unit] |= byPlacesBit(digit, position.places(unit, digit));
            }
            position.broken |= (position.byPlaces[unit] & position.missing(unit)) != 0;
        }
        return position;
    }

    private int freeDigits(int cell, int @Nullable [] allowed) {
        int around = placed[Units.box(cell)] | placed[Units.row(cell)] | placed[Units.column(cell)];
        return (allowed == null ? Masks.ALL : allowed[cell] & Masks.ALL) & ~around;
    }

    private void mark(int cell, int candidates) {
        options[cell] = (short) candidates;
        broken |= candidates == 0;
        int[] units = Units.of(cell);
        int[] slots = Units.slotsOf(cell);
        for (int rest = candidates; rest != 0; rest &= rest - 1) {
            int index = Masks.first(rest);
            cellsWith[2 * index + cell / 64] |= 1L << (cell % 64);
            for (int kind = 0; kind < 3; kind++) {
                places[units[kind] * 9 + index] |= (short) (1 << slots[kind]);
            }
        }
    }

    private void fill(int cell, int digit) {
        digits[cell] = (byte) digit;
        options[cell] = (short) Masks.bit(digit);
        open = open.minus(CellSet.of(cell));
        for (int unit : Units.of(cell)) {
            placed[unit] |= (short) Masks.bit(digit);
        }
    }

    private static long byPlacesBit(int digit, int slots) {
        return (long) Masks.bit(digit) << (9 * Math.min(Masks.count(slots), MANY_PLACES));
    }

    /** 0 while the cell is open. */
    int digit(int cell) {
        return digits[cell];
    }

    int candidates(int cell) {
        return options[cell] & (digits[cell] - 1) >> 31;
    }

    /** The candidates of an open cell, or the digit of a filled one. */
    int options(int cell) {
        return options[cell];
    }

    /** A copy of every cell's {@link #options}. */
    short[] allOptions() {
        return options.clone();
    }

    int[] optionMasks() {
        return IntStream.range(0, 81).map(this::options).toArray();
    }

    Grid grid() {
        return Grid.of(digits);
    }

    CellSet openCells() {
        return open;
    }

    boolean has(int candidate) {
        return Masks.has(candidates(Candidate.cellOf(candidate)), Candidate.digitOf(candidate));
    }

    int places(int unit, int digit) {
        return places[unit * 9 + digit - 1];
    }

    /** The digits that have from {@code fewest} to {@code most} places in the unit: up to three counts, none above 5. */
    int digitsWithPlaces(int unit, int fewest, int most) {
        long masks = (byPlaces[unit] & ((1L << (9 * most + 9)) - 1)) >>> (9 * fewest);
        return (int) (masks | masks >>> 9 | masks >>> 18) & Masks.ALL;
    }

    /** The digits that the unit still lacks. */
    int missing(int unit) {
        return ~placed[unit] & Masks.ALL;
    }

    CellSet cellsWith(int digit) {
        return new CellSet(cellsWith[2 * digit - 2], cellsWith[2 * digit - 1]);
    }

    CellSet cellsWith(int digit, int unit) {
        return cellsWith(digit).and(Units.cells(unit));
    }

    /** The cells that have exactly {@code count} candidates, which is from one to three. */
    CellSet cellsOfSize(int count) {
        return new CellSet(ofSize(count, 0), ofSize(count, 1));
    }

    private long ofSize(int count, int half) {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        long often = 0;
        for (int digit = 0; digit < 9; digit++) {
            long cells = cellsWith[2 * digit + half];
            often |= thrice & cells;
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        return count == 1 ? once & ~twice : count == 2 ? twice & ~thrice : thrice & ~often;
    }

    /** The first such cell, of which one at least must be open. */
    int cellWithFewestCandidates() {
        int best = open.first();
        for (int cell : open.toArray()) {
            best = Masks.count(options[cell]) < Masks.count(options[best]) ? cell : best;
        }
        return best;
    }

    /** The unit's open slots that have at most {@code count} candidates. */
    int slotsUpToSize(int unit, int count) {
        int slots = 0;
        for (int slot = 0; slot < 9; slot++) {
            int size = Masks.count(candidates(Units.cell(unit, slot)));
            slots |= ((-size & (size - count - 1)) >>> 31) << slot;
        }
        return slots;
    }

    /** Every digit that some of these slots may hold. */
    int candidatesIn(int unit, int slots) {
        int union = 0;
        for (int rest = slots; rest != 0; rest &= rest - 1) {
            union |= candidates(Units.cell(unit, Masks.first(rest)));
        }
        return union;
    }

    CellSet givens() {
        return givens;
    }

    boolean isSolved() {
        return open.isEmpty() && !broken;
    }

    /** Whether a cell has run out of digits, or a digit out of places in a unit. */
    boolean isBroken() {
        return broken;
    }

    void place(int cell, int digit) {
        int had = candidates(cell);
        broken |= !Masks.has(had, digit);
        fill(cell, digit);
        for (int rest = had; rest != 0; rest &= rest - 1) {
            remove(cell, Masks.firstDigit(rest));
        }
        options[cell] = (short) Masks.bit(digit);
        for (CellSet rivals = cellsWith(digit).and(Units.peers(cell));
                !rivals.isEmpty();
                rivals = cellsWith(digit).and(Units.peers(cell))) {
            remove(rivals.first(), digit);
        }
    }

    /** Leaves each open cell only the digits of its mask. */
    void restrictTo(int[] masks) {
        for (int cell = 0; cell < 81; cell++) {
            for (int digit : Masks.digits(candidates(cell) & ~masks[cell])) {
                remove(cell, digit);
            }
        }
    }

    void remove(int cell, int digit) {
        options[cell] &= (short) ~Masks.bit(digit);
        broken |= (options[cell] | digits[cell]) == 0;
        checkedDigits &= ~Masks.bit(digit);
        cellsWith[2 * digit - 2 + cell / 64] &= ~(1L << (cell % 64));
        int[] units = Units.of(cell);
        int[] slots = Units.slotsOf(cell);
        changes |= (long) Masks.bit(digit) << Units.COUNT | 1L << units[0] | 1L << units[1] | 1L << units[2];
        for (int kind = 0; kind < 3; kind++) {
            int index = units[kind] * 9 + digit - 1;
            int left = places[index] & ~(1 << slots[kind]);
            byPlaces[units[kind]] ^= byPlacesBit(digit, places[index]) ^ byPlacesBit(digit, left);
            places[index] = (short) left;
            broken |= (byPlaces[units[kind]] & missing(units[kind])) != 0;
        }
    }

    /** The digits that a technique for one digit need search: those that changed and that {@link Templates} suspects. */
    int digitsToSearch(Finds finds) {
        for (int digit : Masks.digits(finds.changedDigits() & ~checkedDigits)) {
            settledDigits &= ~Masks.bit(digit);
            settledDigits |= Templates.holdEvery(this, digit, finds) ? Masks.bit(digit) : 0;
            checkedDigits |= Masks.bit(digit);
        }
        return finds.changedDigits() & ~settledDigits;
    }

    /** Where candidates have gone since the last call: a bit for each unit, and above those one for each digit. */
    long takeChanges() {
        long taken = changes;
        changes = 0;
        return taken;
    }

    /** The index of every candidate, in order. */
    int[] allCandidates() {
        int count = 0;
        for (long cells : cellsWith) {
            count += Long.bitCount(cells);
        }
        int[] all = new int[count];
        for (int cell = 0, i = 0; i < count; cell++) {
            for (int rest = candidates(cell); rest != 0; rest &= rest - 1) {
                all[i++] = Candidate.index(cell, Masks.firstDigit(rest));
            }
        }
        return all;
    }
}
