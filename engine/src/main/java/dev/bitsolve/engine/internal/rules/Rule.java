package dev.bitsolve.engine.internal.rules;

import dev.bitsolve.engine.internal.logic.Words;
import dev.bitsolve.engine.internal.variant.Network;
import dev.bitsolve.engine.internal.variant.Peers;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One rule of a Sudoku. Immutable. Cells are numbered row by row from 0, and a grid is one byte a cell, with 0 for a
 * blank. A new kind is one subclass and one line in {@link Kinds}.
 */
public abstract class Rule {
    static final int[] NONE = {};

    final int side;
    /** The cells that it is about, in order. None if it is about the whole grid. */
    final int[] cells;

    private final String place;

    Rule(String place, int side, int[] cells) {
        this.place = place;
        this.side = side;
        this.cells = cells;
    }

    Rule(Fields fields, int[] cells) {
        this(fields.place, fields.side, cells);
    }

    /** Where a request has it: {@code cages[3]}, {@code constraints[0]}, {@code diagonals}. */
    public final String place() {
        return place;
    }

    /** Its place in the request's list of cages or of constraints; -1 if it is in neither. */
    public final int index() {
        return place.endsWith("]") ? Integer.parseInt(place, place.indexOf('[') + 1, place.length() - 1, 10) : -1;
    }

    public final int[] cells() {
        return cells.clone();
    }

    /** What players call it: "thermometer". */
    abstract String noun();

    /** What it demands, as a clause: "digits rise from the bulb". */
    public abstract String meaning();

    /** Exact for a full grid. With blanks, it is false only if the digits so far cannot be part of a grid that holds. */
    public abstract boolean holds(byte[] grid);

    public abstract void compile(Network network);

    /** Adds its shapes, or else says it in words. */
    void draw(Sketch sketch) {
        sketch.inWords();
    }

    /** Why no grid can keep it, as a clause, if that is plain. */
    Optional<String> obstacle(Peers peers) {
        return Optional.empty();
    }

    /** The cells that have a part in breaking it, which may include blanks. None if it holds. */
    public int[] culprits(byte[] grid) {
        return holds(grid) ? NONE : cells();
    }

    /** What its cells add up to, if it says so. */
    public OptionalInt sum() {
        return OptionalInt.empty();
    }

    /** The premise of a step that rests on it alone, in a player's words, given each cell's set of candidates. */
    public String explain(int[] candidates) {
        return "for " + title() + ", " + meaning();
    }

    /** The sets of cells in which it calls a repeated digit a clash. */
    public List<int[]> groups() {
        return List.of();
    }

    /** How many cells {@link #holds} and {@link #compile} look at, for a budget. */
    public int size() {
        return cells.length == 0 ? 4 * side * side : cells.length;
    }

    /** "the thermometer at r1c1" */
    public final String title() {
        return "the " + noun() + (cells.length == 0 ? "" : " at " + name(cells[0]));
    }

    final String name(int cell) {
        return Words.cell(cell, side);
    }

    /** Whether the cells can still add up to a total from {@code least} to {@code most}, whatever fills the blanks. */
    final boolean canAddUpTo(byte[] grid, int from, int to, int least, int most) {
        int sum = 0;
        int blanks = 0;
        for (int i = from; i < to; i++) {
            sum += grid[cells[i]];
            blanks += grid[cells[i]] == 0 ? 1 : 0;
        }
        return sum + blanks <= most && sum + blanks * side >= least;
    }

    static boolean repeatsADigit(byte[] grid, int[] cells) {
        int seen = 0;
        for (int cell : cells) {
            int digit = (1 << grid[cell]) & ~1;
            if ((seen & digit) != 0) {
                return true;
            }
            seen |= digit;
        }
        return false;
    }

    /** The obstacle to a sum that lies outside what its cells can make. */
    final Optional<String> outOfReach(int sum, int least) {
        int most = cells.length * (side + 1) - least;
        return because(
                sum < least || sum > most,
                "its " + (cells.length == 1 ? "cell makes " : cells.length + " cells make ") + least + " to " + most);
    }

    final Optional<String> longerThanTheSide(int length) {
        return because(
                length > side, "it has " + length + " cells that must differ, and there are only " + side + " digits");
    }

    static Optional<String> because(boolean blocked, String why) {
        return blocked ? Optional.of(why) : Optional.empty();
    }
}
