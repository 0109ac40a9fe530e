package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Words;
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
        for (int rest = openDigits(board, house.cells()); rest != 0; rest &= rest - 1) {
            int digit = rest & -rest;
            int[] places = Board.select(house.cells(), board.places(house.cells(), digit));
            layout.work.charge(20 + 8L * layout.side);
            Move move = null;
            for (int cell = layout.peers.nextSeeingAll(places, 0);
                    cell >= 0;
                    cell = layout.peers.nextSeeingAll(places, cell + 1)) {
                if ((board.open[cell] & digit) != 0) {
                    move = (move == null ? new Move(board) : move).removing(cell, digit);
                }
            }
            if (move != null) {
                return move.on(places, digit)
                        .among(house.cells(), digit)
                        .in(house)
                        .because(() -> house.name() + " has room for " + Words.anyDigit(digit) + " only in "
                                + layout.names(places, " or "));
            }
        }
        return null;
    }

    private static @Nullable Move naked(Board board, Area group, int size) {
        Layout layout = board.layout;
        int[] sets = new int[group.cells().length];
        Arrays.setAll(sets, i -> board.open[group.cells()[i]]);
        return choose(sets, size, 0, 0, 0, layout.work, (items, digits) -> {
            int[] cells = Board.select(group.cells(), items);
            Move move = new Move(board);
            for (int cell = layout.peers.nextSeeingAll(cells, 0);
                    cell >= 0;
                    cell = layout.peers.nextSeeingAll(cells, cell + 1)) {
                move.removing(cell, digits);
            }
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
        int[] sets = new int[layout.side];
        layout.work.charge((long) layout.side * layout.side);
        Arrays.setAll(sets, digit -> board.places(house.cells(), 1 << digit));
        return choose(sets, size, 0, 0, 0, layout.work, (digits, places) -> {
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
        return choose(sets, size, 0, 0, 0, layout.work, (bases, covers) -> {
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
    private static @Nullable Move choose(
            int[] sets, int size, int from, int items, int union, Allowance work, Found found) {
        if (Integer.bitCount(items) == size) {
            return found.move(items, union);
        }
        work.charge(10 + 2L * (sets.length - from));
        for (int i = from; i < sets.length; i++) {
            if (sets[i] != 0 && Integer.bitCount(union | sets[i]) <= size) {
                Move move = choose(sets, size, i + 1, items | 1 << i, union | sets[i], work, found);
                if (move != null) {
                    return move;
                }
            }
        }
        return null;
    }

    private static int openDigits(Board board, int[] cells) {
        int digits = 0;
        for (int cell : cells) {
            digits |= board.open[cell];
        }
        return digits;
    }
}
