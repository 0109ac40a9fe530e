package dev.bitsolve.engine.flip;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules of the game, cell by cell, and checks built on them. Shares no code with the solver. */
record Referee(int rows, int columns, Rules rules) {
    static final long FULL_BUDGET = 10_000_000;
    static final boolean EXHAUSTIVE = Boolean.getBoolean("bitsolve.exhaustive");

    static Referee of(Board board, Rules rules) {
        return new Referee(board.rows(), board.columns(), rules);
    }

    static List<Rules> allRules() {
        List<Rules> all = new ArrayList<>();
        for (Neighbours neighbours : Neighbours.values()) {
            all.add(new Rules(neighbours, false));
            all.add(new Rules(neighbours, true));
        }
        return all;
    }

    /** From rows in which {@code on} marks a lit cell. */
    static Board board(List<String> lines, char on) {
        int columns = lines.get(0).length();
        String text = String.join("", lines);
        BitSet cells = new BitSet();
        for (int cell = 0; cell < text.length(); cell++) {
            cells.set(cell, text.charAt(cell) == on);
        }
        return new Referee(lines.size(), columns, Rules.CLASSIC).board(cells);
    }

    Board board(BitSet cells) {
        return Board.of(rows, columns, Arrays.copyOf(cells.toLongArray(), (rows * columns + 63) / 64));
    }

    static BitSet cells(Board board) {
        return BitSet.valueOf(board.toWords());
    }

    Set<Integer> flippedBy(int cell) {
        int row = cell / columns;
        int column = cell % columns;
        Set<Integer> flipped = new HashSet<>(List.of(cell));
        if (rules.neighbours() == Neighbours.ROW_COLUMN) {
            for (int i = 0; i < rows; i++) {
                flipped.add(i * columns + column);
            }
            for (int i = 0; i < columns; i++) {
                flipped.add(row * columns + i);
            }
            return flipped;
        }
        for (int down = -1; down <= 1; down++) {
            for (int right = -1; right <= 1; right++) {
                boolean corner = down != 0 && right != 0;
                int r = rules.wrap() ? Math.floorMod(row + down, rows) : row + down;
                int c = rules.wrap() ? Math.floorMod(column + right, columns) : column + right;
                boolean reached = rules.neighbours() != (corner ? Neighbours.PLUS : Neighbours.DIAGONAL);
                if (reached && r >= 0 && r < rows && c >= 0 && c < columns) {
                    flipped.add(r * columns + c);
                }
            }
        }
        return flipped;
    }

    BitSet effect(BitSet presses) {
        BitSet changed = new BitSet();
        presses.stream().forEach(cell -> flippedBy(cell).forEach(changed::flip));
        return changed;
    }

    BitSet change(Board board, Target.Goal goal) {
        BitSet change = cells(board);
        if (goal instanceof Target.Pattern pattern) {
            change.xor(cells(pattern.cells()));
        } else if (goal == Target.Colour.ON) {
            change.flip(0, rows * columns);
        }
        return change;
    }

    /** Replays the presses of a solution, or checks the witnesses of an impossible board. */
    void check(Board board, Target target, FlipOutcome outcome) {
        List<Target.Goal> goals =
                target instanceof Target.Goal goal ? List.of(goal) : List.of(Target.Colour.ON, Target.Colour.OFF);
        if (outcome instanceof FlipOutcome.Solved solved) {
            assertThat(goals).contains(solved.reached());
            assertThat(effect(cells(solved.presses()))).as("%s", this).isEqualTo(change(board, solved.reached()));
            assertThat(solved.lowerBound()).isBetween(0, cells(solved.presses()).cardinality());
            return;
        }
        List<FlipOutcome.Witness> witnesses = ((FlipOutcome.Impossible) outcome).witnesses();
        assertThat(witnesses).extracting(FlipOutcome.Witness::goal).isEqualTo(goals);
        for (FlipOutcome.Witness witness : witnesses) {
            BitSet marked = cells(witness.cells());
            assertThat(effect(marked).cardinality()).as("%s", this).isZero();
            marked.and(change(board, witness.goal()));
            assertThat(marked.cardinality()).as("%s", this).isOdd();
        }
    }

    /** By the cells to change, the fewest presses or -1, from trying every set of presses. */
    byte[] fewestByChange() {
        int cells = rows * columns;
        int[] masks = new int[cells];
        Arrays.setAll(
                masks, cell -> flippedBy(cell).stream().mapToInt(i -> 1 << i).sum());
        byte[] fewest = new byte[1 << cells];
        Arrays.fill(fewest, (byte) -1);
        for (int presses = 0; presses < 1 << cells; presses++) {
            int change = 0;
            for (int cell = 0; cell < cells; cell++) {
                change ^= masks[cell] * ((presses >> cell) & 1);
            }
            if (fewest[change] < 0 || Integer.bitCount(presses) < fewest[change]) {
                fewest[change] = (byte) Integer.bitCount(presses);
            }
        }
        return fewest;
    }

    /** A basis of the presses that change nothing, from eliminating the whole matrix. */
    List<BitSet> kernel() {
        int cells = rows * columns;
        BitSet[] byPivot = new BitSet[cells];
        List<BitSet> kernel = new ArrayList<>();
        for (int cell = 0; cell < cells; cell++) {
            BitSet row = new BitSet();
            flippedBy(cell).forEach(row::set);
            row.set(cells + cell);
            while (row.nextSetBit(0) < cells && byPivot[row.nextSetBit(0)] != null) {
                row.xor(byPivot[row.nextSetBit(0)]);
            }
            if (row.nextSetBit(0) < cells) {
                byPivot[row.nextSetBit(0)] = row;
            } else {
                kernel.add(row.get(cells, 2 * cells));
            }
        }
        return kernel;
    }

    /** The fewest presses with the same effect as these, from trying every sum of the kernel. */
    static int fewestLike(Board presses, List<BitSet> kernel) {
        BitSet solution = cells(presses);
        int fewest = solution.cardinality();
        for (int step = 1; step < 1 << kernel.size(); step++) {
            solution.xor(kernel.get(Integer.numberOfTrailingZeros(step)));
            fewest = Math.min(fewest, solution.cardinality());
        }
        return fewest;
    }
}
