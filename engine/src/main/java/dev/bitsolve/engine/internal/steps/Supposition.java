package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.internal.logic.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Supposes a digit, and follows singles and single clues to a contradiction. Of all candidates it takes the one whose
 * contradiction needs the fewest consequences, and none that needs more than a player could follow.
 */
final class Supposition {
    private static final int LONGEST = 14;
    /** Many consequences turn out not to be needed, so more than the longest are followed. */
    private static final int MOST_FOLLOWED = Long.SIZE - 1;

    /**
     * A digit that is forced in a cell. Or else what a clue rules out: then the cell is the one that it leaves the fewest
     * digits.
     *
     * @param needs the consequences that lead to it, and itself, as a set of their indexes
     */
    private record Consequence(
            int cell, int digits, boolean forced, @Nullable Area area, long needs) {}

    /** It is in these digits of the area; with no area, in one cell. */
    private record Contradiction(long needs, @Nullable Area area, int digits, Supplier<String> words) {}

    private final Layout layout;
    private final int side;
    private final List<List<Area>> housesOf = new ArrayList<>();
    private final List<BitSet> cluesOf = new ArrayList<>();

    private final int[][] peersOf;
    private final int[] candidates;
    private final boolean[] settled;
    /** For each candidate that the supposition has removed, the consequences that this needs. */
    private final long[] causes;

    private final List<Consequence> consequences = new ArrayList<>();
    private final BitSet dueClues = new BitSet();
    private int[] before = {};
    private @Nullable Contradiction contradiction;

    private Supposition(Layout layout) {
        this.layout = layout;
        side = layout.side;
        candidates = new int[side * side];
        peersOf = IntStream.range(0, side * side).mapToObj(layout.peers::of).toArray(int[][]::new);
        settled = new boolean[candidates.length];
        causes = new long[candidates.length * side];
        for (int cell = 0; cell < candidates.length; cell++) {
            housesOf.add(new ArrayList<>());
            cluesOf.add(new BitSet());
        }
        layout.houses.forEach(house ->
                Arrays.stream(house.cells()).forEach(cell -> housesOf.get(cell).add(house)));
        for (int clue = 0; clue < layout.clues.size(); clue++) {
            for (int cell : layout.clues.get(clue).area().cells()) {
                cluesOf.get(cell).set(clue);
            }
        }
    }

    static Stream<Look> anywhere(Layout layout) {
        return Stream.of(new Look(
                "supposition",
                IntStream.range(0, layout.side * layout.side).toArray(),
                new Supposition(layout)::shortest));
    }

    private @Nullable Move shortest(Board board) {
        Move best = null;
        int fewest = LONGEST + 1;
        for (int cell = 0; cell < candidates.length && fewest > 2; cell++) {
            for (int rest = board.open[cell]; rest != 0 && !layout.work.isSpent(); rest &= rest - 1) {
                Contradiction met = follow(board, cell, rest & -rest);
                if (met != null && Long.bitCount(met.needs()) < fewest) {
                    fewest = Long.bitCount(met.needs());
                    best = moveFor(board, met);
                }
            }
        }
        return best;
    }

    private @Nullable Contradiction follow(Board board, int cell, int digit) {
        layout.work.charge(50 + 2L * candidates.length);
        before = board.candidates;
        System.arraycopy(before, 0, candidates, 0, candidates.length);
        for (int each = 0; each < settled.length; each++) {
            settled[each] = board.open[each] == 0;
        }
        consequences.clear();
        dueClues.clear();
        contradiction = null;
        force(cell, digit, null, 0);
        int next = 0;
        while (contradiction == null && consequences.size() < MOST_FOLLOWED && !layout.work.isSpent()) {
            if (next < consequences.size()) {
                play(consequences.get(next++));
            } else if (dueClues.isEmpty()) {
                break;
            } else {
                apply(dueClues.nextSetBit(0));
            }
        }
        return contradiction;
    }

    private void force(int cell, int digit, @Nullable Area house, long needs) {
        if (!settled[cell] && consequences.size() < MOST_FOLLOWED && Long.bitCount(needs) < LONGEST) {
            settled[cell] = true;
            consequences.add(new Consequence(cell, digit, true, house, needs | 1L << consequences.size()));
        }
    }

    private void play(Consequence next) {
        if (next.forced()) {
            layout.work.charge(2L * peersOf[next.cell()].length);
            remove(next.cell(), ~next.digits(), next.needs());
            for (int peer : peersOf[next.cell()]) {
                remove(peer, next.digits(), next.needs());
            }
        }
    }

    private void apply(int index) {
        Layout.Clue clue = layout.clues.get(index);
        int[] cells = clue.area().cells();
        long needs = 0;
        int narrowest = -1;
        boolean met = layout.filters.apply(clue.filter(), cells, candidates);
        for (int cell : cells) {
            needs |= causesOf(cell, -1);
            int left = layout.filters.left(cell);
            if (left != candidates[cell]
                    && (narrowest < 0 || Integer.bitCount(left) < Integer.bitCount(layout.filters.left(narrowest)))) {
                narrowest = cell;
            }
        }
        if (!met) {
            contradiction =
                    new Contradiction(needs, clue.area(), -1, () -> clue.area().name() + " cannot be met");
        } else if (narrowest >= 0 && Long.bitCount(needs) < LONGEST) {
            needs |= 1L << consequences.size();
            consequences.add(new Consequence(narrowest, layout.filters.left(narrowest), false, clue.area(), needs));
            for (int cell : cells) {
                remove(cell, ~layout.filters.left(cell), needs);
            }
        }
        dueClues.clear(index);
    }

    private void remove(int cell, int digits, long needs) {
        int lost = candidates[cell] & digits;
        if (lost == 0 || contradiction != null) {
            return;
        }
        candidates[cell] ^= lost;
        dueClues.or(cluesOf.get(cell));
        for (int rest = lost; rest != 0; rest &= rest - 1) {
            causes[cell * side + Integer.numberOfTrailingZeros(rest)] = needs;
        }
        if (candidates[cell] == 0) {
            contradiction =
                    new Contradiction(causesOf(cell, -1), null, 0, () -> layout.name(cell) + " has no digit left");
            return;
        }
        if (Integer.bitCount(candidates[cell]) == 1) {
            force(cell, candidates[cell], null, causesOf(cell, -1));
        }
        for (int rest = lost; rest != 0; rest &= rest - 1) {
            for (Area house : housesOf.get(cell)) {
                countPlaces(house, rest & -rest);
            }
        }
    }

    private void countPlaces(Area house, int digit) {
        layout.work.charge(4 + side);
        int places = 0;
        int place = -1;
        for (int cell : house.cells()) {
            if ((candidates[cell] & digit) != 0) {
                place = cell;
                places++;
            }
        }
        if (places > 1 || contradiction != null || (places == 1 && settled[place])) {
            return;
        }
        long needs = 0;
        for (int cell : house.cells()) {
            needs |= causesOf(cell, digit);
        }
        if (places == 1) {
            force(place, digit, house, needs);
        } else {
            contradiction = new Contradiction(
                    needs, house, digit, () -> house.name() + " has no place for " + Words.anyDigit(digit));
        }
    }

    private long causesOf(int cell, int digits) {
        long needs = 0;
        for (int rest = before[cell] & ~candidates[cell] & digits; rest != 0; rest &= rest - 1) {
            needs |= causes[cell * side + Integer.numberOfTrailingZeros(rest)];
        }
        return needs;
    }

    private @Nullable Move moveFor(Board board, Contradiction met) {
        Consequence supposed = consequences.get(0);
        List<Consequence> chain = IntStream.range(1, consequences.size())
                .filter(i -> (met.needs() >> i & 1) != 0)
                .mapToObj(consequences::get)
                .toList();
        Move move = new Move(board)
                .removing(supposed.cell(), supposed.digits())
                .in(housesOf.get(supposed.cell()).get(2));
        move.on(new int[] {supposed.cell()}, supposed.digits())
                .among(IntStream.range(0, candidates.length).toArray(), -1);
        for (Consequence each : chain) {
            move.on(new int[] {each.cell()}, each.digits());
            if (each.area() != null) {
                move.in(each.area());
            }
        }
        if (met.area() != null) {
            move.in(met.area()).on(met.area().cells(), met.digits());
        }
        return move.because(() -> "if " + words(supposed) + ", then "
                + story(chain)
                + (chain.isEmpty() ? "" : "and ") + met.words().get());
    }

    /** A digit that a clue leaves is then forced, and is told only once. */
    private String story(List<Consequence> chain) {
        Set<List<Integer>> told = new HashSet<>();
        return chain.stream()
                .filter(each -> told.add(List.of(each.cell(), each.digits())))
                .map(each -> words(each) + ", ")
                .collect(Collectors.joining());
    }

    private String words(Consequence consequence) {
        Area area = consequence.area();
        return layout.holds(consequence.cell(), consequence.digits())
                + (consequence.forced() || area == null ? "" : " by " + area.name());
    }
}
