package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.internal.logic.Unit;
import dev.bitsolve.engine.internal.rules.Cage;
import dev.bitsolve.engine.internal.variant.Filters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is left over when sums, or regions, are laid on whole houses. */
final class Leftovers {
    /** A player does not add up more open cells than this. */
    private static final int MOST_OPEN = 4;

    private static final int MOST_LAYERS = 2;

    private final Layout layout;
    private final int side;
    private final List<Look> looks = new ArrayList<>();

    private Leftovers(Layout layout) {
        this.layout = layout;
        side = layout.side;
    }

    static Stream<Look> inOneHouse(Layout layout) {
        return new Leftovers(layout).sums(() -> layout.houses);
    }

    static Stream<Look> inSeveralHouses(Layout layout) {
        Leftovers leftovers = new Leftovers(layout);
        return leftovers.sums(() -> Stream.concat(leftovers.runsOfLines().stream(), leftovers.pairsOfRegions().stream())
                .toList());
    }

    /** Some lines, and as many regions that lie mostly in them, hold the same digits. So do the cells where they differ. */
    static Stream<Look> law(Layout layout) {
        Leftovers leftovers = new Leftovers(layout);
        for (Area lines : layout.boxed ? List.<Area>of() : leftovers.runsOfLines()) {
            layout.work.charge(6L * layout.side * layout.side);
            BitSet own = setOf(lines.cells());
            BitSet regions = new BitSet();
            for (Area region : layout.houses.subList(2 * layout.side, 3 * layout.side)) {
                if (2 * inside(region.cells(), own) > layout.side) {
                    regions.or(setOf(region.cells()));
                }
            }
            int[] inner = without(own, regions);
            int[] outer = without(regions, own);
            if (inner.length == outer.length && inner.length > 0 && inner.length < layout.side) {
                int[] both = IntStream.concat(Arrays.stream(inner), Arrays.stream(outer))
                        .toArray();
                leftovers.looks.add(new Look("law-of-leftovers", both, board -> same(board, lines, inner, outer)));
            }
        }
        return leftovers.looks.stream();
    }

    private static @Nullable Move same(Board board, Area lines, int[] inner, int[] outer) {
        int shared = union(board, inner) & union(board, outer);
        Move move = new Move(board).on(inner, shared).on(outer, shared).in(lines);
        IntStream.concat(Arrays.stream(inner), Arrays.stream(outer)).forEach(cell -> move.removing(cell, ~shared));
        return move.because(() ->
                "the regions that lie mostly in " + lines.name() + " stick out at " + board.layout.names(outer, " and ")
                        + ", which must hold the same digits as " + board.layout.names(inner, " and "));
    }

    private static int union(Board board, int[] cells) {
        return Arrays.stream(cells).map(cell -> board.candidates[cell]).reduce(0, (a, b) -> a | b);
    }

    /** Sums that overlap, as those along rows and along columns do, are taken in separate layers. */
    private Stream<Look> sums(Supplier<List<Area>> areas) {
        List<Layout.Clue> left = layout.clues.stream()
                .filter(clue -> clue.rule().sum().isPresent()
                        && clue.area().cells().length == clue.rule().size())
                .toList();
        for (int count = 0; count < MOST_LAYERS && !left.isEmpty(); count++) {
            List<Layout.Clue> layer = new ArrayList<>();
            List<Layout.Clue> later = new ArrayList<>();
            BitSet taken = new BitSet();
            for (Layout.Clue clue : left) {
                boolean free = inside(clue.area().cells(), taken) == 0;
                (free ? layer : later).add(clue);
                taken.or(free ? setOf(clue.area().cells()) : taken);
            }
            for (Area area : areas.get()) {
                addSums(area, layer, false);
                addSums(area, layer, true);
            }
            left = later;
        }
        return looks.stream();
    }

    /** The area's cells outside its whole sums; or with {@code outward}, the cells where the sums that cover it stick out. */
    private void addSums(Area area, List<Layout.Clue> layer, boolean outward) {
        if (layout.work.isSpent()) {
            return;
        }
        layout.work.charge(200 + 4L * side * side);
        BitSet own = setOf(area.cells());
        BitSet covered = new BitSet();
        List<Layout.Clue> used = new ArrayList<>();
        int caged = 0;
        for (Layout.Clue clue : layer) {
            int[] cells = clue.area().cells();
            if (inside(cells, own) >= (outward ? 1 : cells.length)) {
                used.add(clue);
                caged += clue.rule().sum().orElseThrow();
                for (int cell : cells) {
                    covered.set(cell);
                }
            }
        }
        int[] rest = outward ? without(covered, own) : without(own, covered);
        if (used.isEmpty()
                || rest.length == 0
                || rest.length > side
                || (outward && inside(area.cells(), covered) < area.cells().length)) {
            return;
        }
        int whole = area.cells().length * (side + 1) / 2;
        int total = outward ? caged - whole : whole - caged;
        int parts = caged;
        Filters.Filter filter = layout.filters.sum(rest, total);
        looks.add(new Look("leftover-sum", rest, board -> {
            Move move =
                    Integer.bitCount(board.places(rest, -1)) > MOST_OPEN ? null : Clues.narrowed(board, filter, rest);
            if (move == null) {
                return null;
            }
            // The last open cell follows from the sum alone, whatever its candidates.
            move.in(area).among(rest, move.places() ? 0 : -1);
            used.forEach(clue -> move.in(clue.area()));
            int[] before = board.candidates.clone();
            return move.because(() -> {
                boolean one = area.cells().length == side;
                String sums = used.stream().allMatch(clue -> clue.rule() instanceof Cage) ? "cages" : "sums";
                return area.name() + (one ? " adds" : " add") + " up to " + whole + " and "
                        + (outward
                                ? "the " + sums + " that cover " + (one ? "it" : "them")
                                : (one ? "its" : "their") + " whole " + sums)
                        + " to " + parts
                        + (rest.length == 1 ? "" : ", which leaves " + total + " for " + layout.names(rest, " and "))
                        + Clues.known(layout, move.unchanged(rest), before);
            });
        }));
    }

    private List<Area> runsOfLines() {
        List<Area> runs = new ArrayList<>();
        for (int length = 2; length < side; length++) {
            for (int first = 0; first < 2 * side; first++) {
                if (first % side + length <= side) {
                    String name = (first < side ? "rows " : "columns ")
                            + (first % side + 1)
                            + (length == 2 ? " and " : " to ")
                            + (first % side + length);
                    runs.add(joined(layout.houses.subList(first, first + length), name));
                }
            }
        }
        return runs;
    }

    private List<Area> pairsOfRegions() {
        List<Area> pairs = new ArrayList<>();
        for (int a = 2 * side; a < 3 * side; a++) {
            for (Area other : layout.houses.subList(a + 1, 3 * side)) {
                Area one = layout.houses.get(a);
                if (Arrays.stream(one.cells())
                        .anyMatch(cell ->
                                other.contains(cell + side) || (cell % side < side - 1 && other.contains(cell + 1)))) {
                    pairs.add(joined(List.of(one, other), one.name() + " and " + other.name()));
                }
            }
        }
        return pairs;
    }

    private Area joined(List<Area> houses, String name) {
        int[] cells = new int[houses.size() * side];
        List<Unit> units = new ArrayList<>();
        layout.work.charge(100 + 2L * cells.length);
        for (Area house : houses) {
            System.arraycopy(house.cells(), 0, cells, units.size() * side, side);
            units.add(house.units().get(0));
        }
        return new Area(cells, name, units);
    }

    private static int inside(int[] cells, BitSet area) {
        int inside = 0;
        for (int cell : cells) {
            inside += area.get(cell) ? 1 : 0;
        }
        return inside;
    }

    private static int[] without(BitSet cells, BitSet others) {
        BitSet rest = (BitSet) cells.clone();
        rest.andNot(others);
        return rest.stream().toArray();
    }

    private static BitSet setOf(int[] cells) {
        BitSet set = new BitSet();
        for (int cell : cells) {
            set.set(cell);
        }
        return set;
    }
}
