package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Words;
import dev.bitsolve.engine.internal.variant.Peers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Locked candidates, naked and hidden subsets and fish, over any houses. */
final class Subsets {
    private static final List<String> SIZES = List.of("", "", "pair", "triple", "quad");
    private static final List<String> FISH = List.of("", "", "x-wing", "swordfish", "jellyfish");

    /** Given some items, as a set of indexes, and the union of their sets. */
    private interface Found {
        @Nullable
        Move move(int items, int union);
    }

    private Subsets() {}

    static Stream<Look> locked(Layout layout) {
        return IntStream.range(0, layout.houses.size()).mapToObj(i -> {
            Area house = layout.houses.get(i);
            return new Look(
                    i / layout.side == 2 ? "pointing" : "claiming", house.cells(), board -> locked(board, house));
        });
    }

    static Stream<Look> ofSize(Layout layout, int size) {
        return Stream.concat(
                layout.groups.stream()
                        .filter(group -> group.cells().length > size)
                        .map(group -> new Look(
                                "naked-" + SIZES.get(size), group.cells(), board -> naked(board, group, size))),
                layout.houses.stream()
                        .map(house -> new Look(
                                "hidden-" + SIZES.get(size), house.cells(), board -> hidden(board, house, size))));
    }

    static Stream<Look> fish(Layout layout, int size) {
        int[] all = IntStream.range(0, layout.side * layout.side).toArray();
        return IntStream.range(0, 2 * layout.side)
                .mapToObj(i ->
                        new Look(FISH.get(size), all, board -> fish(board, 1 << (i / 2), i % 2 * layout.side, size)));
    }

    private static @Nullable Move locked(Board board, Area house) {
        Layout layout = board.layout;
        int[] byDigit = board.placesByDigit(house.cells());
        layout.work.charge(12L * layout.side);
        for (int index = 0; index < byDigit.length; index++) {
            int digit = 1 << index;

            if (byDigit[index] != 0 && board.hasPlaceSeeingAll(digit, house.cells(), byDigit[index])) {
                int[] places = Board.select(house.cells(), byDigit[index]);
                Move move = removedFromPeers(board, places, digit);

                return move.on(places, digit)
                        .among(house.cells(), digit)
                        .in(house)
                        .because(() -> house.name() + " has room for " + Words.anyDigit(digit) + " only in "
                                + layout.names(places, " or "));
            }
        }
        return null;
    }

    private static Move removedFromPeers(Board board, int[] cells, int digits) {
        Peers peers = board.layout.peers;
        Move move = new Move(board).seeing(cells);
        for (int cell = peers.nextSeeingAll(cells, 0); cell >= 0; cell = peers.nextSeeingAll(cells, cell + 1)) {
            move.removing(cell, digits);
        }
        return move;
    }

    private static @Nullable Move naked(Board board, Area group, int size) {
        Layout layout = board.layout;
        int[] sets = new int[group.cells().length];
        for (int i = 0; i < sets.length; i++) {
            sets[i] = board.open[group.cells()[i]];
        }
        return choose(sets, size, layout.work, (items, digits) -> {
            int[] cells = Board.select(group.cells(), items);
            Move move = removedFromPeers(board, cells, digits);
            if (move.isIdle()) {
                return null;
            }
            return move.on(cells, digits)
                    .in(group)
                    .because(() -> "between them " + layout.names(cells, " and ") + " can hold only "
                            + Words.allDigits(digits) + " and must use them up");
        });
    }

    private static @Nullable Move hidden(Board board, Area house, int size) {
        Layout layout = board.layout;
        int[] sets = board.placesByDigit(house.cells());
        return choose(sets, size, layout.work, (digits, places) -> {
            int[] cells = Board.select(house.cells(), places);
            Move move = new Move(board);
            for (int cell : cells) {
                move.removing(cell, ~digits);
            }
            if (move.isIdle()) {
                return null;
            }
            return move.on(cells, digits)
                    .among(house.cells(), digits)
                    .in(house)
                    .because(() -> house.name() + " has room for " + Words.allDigits(digits) + " only in "
                            + layout.names(cells, " and "));
        });
    }

    /** @param base the index of the first row or of the first column among the houses */
    private static @Nullable Move fish(Board board, int digit, int base, int size) {
        Layout layout = board.layout;
        int cover = layout.side - base;
        int[] sets = new int[layout.side];
        layout.work.charge((long) layout.side * layout.side);
        Arrays.setAll(sets, line -> board.places(layout.houses.get(base + line).cells(), digit));
        return choose(sets, size, layout.work, (bases, covers) -> {
            Move move = new Move(board);
            for (int line = 0; line < layout.side; line++) {
                Area house = layout.houses.get(base + line);
                int[] crossings = Board.select(house.cells(), covers);
                if ((bases >> line & 1) != 0) {
                    move.on(crossings, digit).among(house.cells(), digit).in(house);
                } else {
                    Arrays.stream(crossings).forEach(cell -> move.removing(cell, digit));
                }
            }
            return move.because(() -> "the " + Words.anyDigit(digit) + "s of " + lines(base, bases) + " must be in "
                    + lines(cover, covers) + ", one in each");
        });
    }

    private static String lines(int first, int lines) {

        return (first == 0 ? "rows " : "columns ")
                + Words.list(Words.members(lines), line -> Integer.toString(line + 1), " and ");
    }

    /** The first move from {@code size} sets, none of them empty, that have only so many members between them. */
    private static @Nullable Move choose(int[] sets, int size, Allowance work, Found found) {
        int small = 0;
        for (int i = 0; i < sets.length; i++) {
            int members = Integer.bitCount(sets[i]);
            small |= ((-members & (members - size - 1)) >>> 31) << i; // From 1 to size members, with no branch.
        }
        return choose(sets, size, small, 0, 0, work, found);
    }

    /** @param left the sets that may still join the {@code items}, as a set of indexes */
    private static @Nullable Move choose(
            int[] sets, int size, int left, int items, int union, Allowance work, Found found) {
        int lacking = size - Integer.bitCount(items);
        if (lacking == 0) {
            return found.move(items, union);
        }
        work.charge(10 + 3L * Integer.bitCount(left));
        for (int rest = left; Integer.bitCount(rest) >= lacking; rest &= rest - 1) {
            int joined = union | sets[Integer.numberOfTrailingZeros(rest)];
            Move move = Integer.bitCount(joined) > size
                    ? null
                    : choose(sets, size, rest & (rest - 1), items | (rest & -rest), joined, work, found);
            if (move != null) {
                return move;
            }
        }
        return null;
    }
}
