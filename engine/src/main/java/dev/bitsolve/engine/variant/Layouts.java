package dev.bitsolve.engine.variant;

import dev.bitsolve.engine.Allowance;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/** Draws regions and cages at random. Both are connected by the cells' sides. */
final class Layouts {
    private static final int[] CAGE_SIZES = {2, 2, 2, 2, 3, 3, 3, 3, 4, 4};

    /** With these, far more layouts can be solved by simple steps. */
    private static final int[] SMALL_CAGE_SIZES = {2, 2, 2, 2, 2, 2, 3, 3, 3, 3};

    /** Some solutions have a swap under nearly any cages. */
    private static final int REDRAWINGS = 10;

    /** A trade that brings cells back to where they started is made once in so many times. */
    private static final int HOMEWARD_ODDS = 16;

    private final int side;
    private final Random random;
    private final Allowance work;

    private int[] cageSizes = CAGE_SIZES;

    Layouts(int side, Random random, Allowance work) {
        this.side = side;
        this.random = random;
        this.work = work;
    }

    void smallCages(boolean on) {
        cageSizes = on ? SMALL_CAGE_SIZES : CAGE_SIZES;
    }

    /** Whole lines cannot trade cells. In their place come bands of rows, each cut column by column into blocks. */
    int[] inBlocks(int[] given) {
        if (IntStream.range(0, given.length).anyMatch(cell -> given[cell] != given[cell % side])
                && IntStream.range(0, given.length).anyMatch(cell -> given[cell] != given[cell - cell % side])) {
            return given;
        }
        int[] regions = new int[side * side];
        int bands = (int) Math.round(Math.sqrt(side));
        for (int band = 0; band < bands; band++) {
            int top = band * side / bands;
            int height = (band + 1) * side / bands - top;
            for (int i = 0; i < height * side; i++) {
                regions[(top + i % height) * side + i / height] = top + i / side;
            }
        }
        return regions;
    }

    /**
     * Bends the regions and keeps the solution: each region of a ring hands the next its cell of one digit. Free trades
     * would soon leave a large grid with no solution, or none that a search can find.
     */
    void bend(int[] regions, int[] start, byte[] solution, int rings) {
        int[] cellOf = new int[regions.length];
        for (int cell = 0; cell < regions.length; cell++) {
            cellOf[(solution[cell] - 1) * side + regions[cell]] = cell;
        }
        int[] ring = new int[side];
        int[] owners = new int[side + 1];
        for (int tried = 0; tried < rings && !work.isSpent(); tried++) {
            int first = random.nextInt(regions.length);
            int digit = (solution[first] - 1) * side;
            int length = 0;
            owners[0] = regions[first];
            for (int met = 0; (met >> owners[length] & 1) == 0; length++) {
                met |= 1 << owners[length];
                ring[length] = cellOf[digit + owners[length]];
                owners[length + 1] = regionBeside(regions, ring[length]);
            }
            work.charge(20 + 30L * length);
            int homeward = 0;
            for (int i = 0; i < length; i++) {
                homeward += owners[i + 1] == start[ring[i]] ? 1 : owners[i] == start[ring[i]] ? -1 : 0;
            }
            if (length == 1 || owners[length] != owners[0] || (homeward > 0 && random.nextInt(HOMEWARD_ODDS) > 0)) {
                continue;
            }
            for (int i = 0; i < length; i++) {
                regions[ring[i]] = owners[i + 1];
            }
            boolean whole = true;
            for (int i = 0; i < length && whole; i++) {
                whole = isConnected(regions, ring[i]);
                work.charge(30L * side);
            }
            for (int i = 0; i < length; i++) {
                regions[ring[i]] = owners[whole ? i + 1 : i];
                cellOf[digit + regions[ring[i]]] = ring[i];
            }
        }
    }

    /** Random digits that fit the regions and nothing else. Bending around them may leave no solution. */
    byte[] anyDigits(int[] regions) {
        byte[] digits = new byte[regions.length];
        byte[] counts = new byte[side];
        for (int cell : shuffledCells()) {
            digits[cell] = ++counts[regions[cell]];
        }
        return digits;
    }

    /** A random other region that the cell touches; failing that, its own. */
    private int regionBeside(int[] regions, int cell) {
        int region = regions[cell];
        for (int way = random.nextInt(4), end = way + 4; way < end && region == regions[cell]; way++) {
            region = regions[neighbour(cell, way % 4)];
        }
        return region;
    }

    private boolean isConnected(int[] regions, int from) {
        boolean[] seen = new boolean[regions.length];
        int[] reached = new int[side];
        reached[0] = from;
        seen[from] = true;
        int count = 1;
        for (int i = 0; i < count; i++) {
            for (int way = 0; way < 4; way++) {
                int next = neighbour(reached[i], way);
                if (!seen[next] && regions[next] == regions[from]) {
                    seen[next] = true;
                    reached[count++] = next;
                }
            }
        }
        return count == side;
    }

    /** Covers the grid with cages in which the solution repeats no digit, and adds them with its sums. */
    Variant.Builder addCages(byte[] solution, Variant.Builder variant) {
        int[] cageOf = new int[solution.length];
        int[][] cages = drawCages(solution, cageOf);
        for (int tries = 1; tries < REDRAWINGS && hasSwap(solution, cageOf); tries++) {
            cages = drawCages(solution, cageOf);
        }
        for (int[] cage : cages) {
            int sum = 0;
            for (int cell : cage) {
                sum += solution[cell];
            }
            variant.cage(OptionalInt.of(sum), cage);
        }
        return variant;
    }

    /**
     * Whether two digits can change places at the corners of a rectangle and leave every sum as it is. That is the
     * commonest cause of a second solution, and is found much faster than by a search.
     */
    private boolean hasSwap(byte[] solution, int[] cageOf) {
        work.charge(2L * solution.length * solution.length);
        for (int a = 0; a < solution.length; a++) {
            for (int b = a + 1; b % side > 0; b++) {
                for (int down = side; b + down < solution.length; down += side) {
                    int c = a + down;
                    int d = b + down;
                    if (solution[a] == solution[d]
                            && solution[b] == solution[c]
                            && ((cageOf[a] == cageOf[b] && cageOf[c] == cageOf[d])
                                    || (cageOf[a] == cageOf[c] && cageOf[b] == cageOf[d]))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Also fills in each cell's cage. */
    private int[][] drawCages(byte[] solution, int[] cageOf) {
        Arrays.fill(cageOf, -1);
        int[][] cages = new int[solution.length][];
        int count = 0;
        for (int first : shuffledCells()) {
            if (cageOf[first] >= 0) {
                continue;
            }
            int[] cage = {first};
            cageOf[first] = count;
            int size = cageSizes[random.nextInt(cageSizes.length)];
            for (int tries = 0; cage.length < size && tries < 20; tries++) {
                int next = neighbour(cage[random.nextInt(cage.length)], random.nextInt(4));
                if (cageOf[next] < 0 && lacks(cage, solution, next)) {
                    cageOf[next] = count;
                    cage = with(cage, next);
                }
            }
            cages[count++] = cage;
            // A cage of one cell is only a given, so such a cell joins a neighbour if one can take it.
            for (int way = 0; cage.length == 1 && way < 4; way++) {
                int host = cageOf[neighbour(first, way)];
                if (host >= 0 && cages[host].length < 5 && lacks(cages[host], solution, first)) {
                    cages[host] = with(cages[host], first);
                    cageOf[first] = host;
                    count--;
                    break;
                }
            }
        }
        work.charge(240L * solution.length);
        return Arrays.copyOf(cages, count);
    }

    int[] shuffledCells() {
        int[] cells = new int[side * side];
        for (int cell = 0; cell < cells.length; cell++) {
            int place = random.nextInt(cell + 1);
            cells[cell] = cells[place];
            cells[place] = cell;
        }
        return cells;
    }

    private static boolean lacks(int[] cage, byte[] solution, int cell) {
        for (int member : cage) {
            if (solution[member] == solution[cell]) {
                return false;
            }
        }
        return true;
    }

    private static int[] with(int[] cage, int cell) {
        int[] larger = Arrays.copyOf(cage, cage.length + 1);
        larger[cage.length] = cell;
        return larger;
    }

    /** The cell itself at the grid's edge. */
    private int neighbour(int cell, int way) {
        return switch (way) {
            case 0 -> cell >= side ? cell - side : cell;
            case 1 -> cell + side < side * side ? cell + side : cell;
            case 2 -> cell % side > 0 ? cell - 1 : cell;
            default -> cell % side < side - 1 ? cell + 1 : cell;
        };
    }
}
