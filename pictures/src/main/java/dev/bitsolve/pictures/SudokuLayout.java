package dev.bitsolve.pictures;

import dev.bitsolve.schemas.Cage;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.SudokuRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Sudoku's rules as a drawing needs them: the areas to outline, and words for what outlines cannot show. */
public final class SudokuLayout {
    /** The area of a cell that is in no outlined cage. */
    public static final int UNCAGED = -1;

    public final int side;
    public final int[] regions;
    /** The outlined cage of each cell. A cage is outlined if it is connected and overlaps no earlier one. */
    public final int[] cages;
    /** A cage's sum, in its first cell. The others are empty. */
    public final String[] sums;

    final SudokuRules rules;
    private final List<String> unoutlined = new ArrayList<>();

    public SudokuLayout(SudokuRules rules, int side) {
        this.rules = rules;
        this.side = side;
        regions = rules.regions(side);
        cages = new int[side * side];
        sums = new String[side * side];
        Arrays.fill(cages, UNCAGED);
        Arrays.fill(sums, "");
        rules.cages().forEach(this::add);
        for (int region = 0; region < side; region++) {
            BitSet cells = cellsOf(region);
            if (!isConnected(cells)) {
                unoutlined.add("region " + names(cells));
            }
        }
    }

    private void add(Cage cage) {
        BitSet cells = new BitSet();
        cage.cells().forEach(cell -> cells.set(cell.row() * side + cell.column()));
        String sum = cage.sum().isPresent() ? Integer.toString(cage.sum().getAsInt()) : "";
        if (isConnected(cells) && cells.stream().allMatch(cell -> cages[cell] == UNCAGED)) {
            int first = cells.nextSetBit(0);
            cells.stream().forEach(cell -> cages[cell] = first);
            sums[first] = sum;
        } else {
            unoutlined.add("cage " + (sum.isEmpty() ? "" : sum + "=") + names(cells));
        }
    }

    public boolean hasOutlinedCages() {
        return Arrays.stream(cages).anyMatch(cage -> cage != UNCAGED);
    }

    /** The height of a box, or 0 if the regions are not boxes. */
    public int boxRows() {
        int rows = (cellsOf(regions[0]).length() - 1) / side + 1;
        int columns = side / rows;
        boolean boxes = side % rows == 0
                && IntStream.range(0, regions.length)
                        .allMatch(cell -> regions[cell] == cell / side / rows * rows + cell % side / columns);
        return boxes ? rows : 0;
    }

    /** One sentence for each rule that outlines do not show. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (rules.hasDiagonals()) {
            notes.add("Each long diagonal holds every digit.");
        }
        if (rules.isAntiKnight()) {
            notes.add("Cells a knight's move apart differ.");
        }
        if (rules.isAntiKing()) {
            notes.add("Cells a king's move apart differ.");
        }
        if (!unoutlined.isEmpty()) {
            notes.add("Also: " + String.join(", ", unoutlined) + ".");
        }
        return notes;
    }

    /** The area of a cell. Off the grid it is one that no cell has. */
    public int areaAt(int[] areas, int row, int column) {
        boolean inside = Math.min(row, column) >= 0 && Math.max(row, column) < side;
        return inside ? areas[row * side + column] : Integer.MIN_VALUE;
    }

    public boolean hasWallAbove(int[] areas, int row, int column) {
        return areaAt(areas, row, column) != areaAt(areas, row - 1, column);
    }

    public boolean hasWallLeftOf(int[] areas, int row, int column) {
        return areaAt(areas, row, column) != areaAt(areas, row, column - 1);
    }

    private BitSet cellsOf(int region) {
        BitSet cells = new BitSet();
        for (int cell = 0; cell < regions.length; cell++) {
            cells.set(cell, regions[cell] == region);
        }
        return cells;
    }

    private String names(BitSet cells) {
        return cells.stream()
                .mapToObj(cell -> new Cell(cell / side, cell % side).toString())
                .collect(Collectors.joining("+"));
    }

    private boolean isConnected(BitSet cells) {
        BitSet unreached = (BitSet) cells.clone();
        reach(cells.nextSetBit(0), unreached);
        return unreached.isEmpty();
    }

    private void reach(int cell, BitSet unreached) {
        if (cell >= 0 && unreached.get(cell)) {
            unreached.clear(cell);
            reach(cell - side, unreached);
            reach(cell + side, unreached);
            reach(cell % side > 0 ? cell - 1 : -1, unreached);
            reach(cell % side < side - 1 ? cell + 1 : -1, unreached);
        }
    }
}
