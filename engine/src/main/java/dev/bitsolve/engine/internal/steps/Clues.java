package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.internal.logic.Words;
import dev.bitsolve.engine.internal.rules.Cage;
import dev.bitsolve.engine.internal.variant.Filters;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one cage or constraint rules out: in its own cells, and elsewhere through a digit that it must hold. */
final class Clues {
    private static final int MOST_TOLD = 3;

    private Clues() {}

    static Stream<Look> own(Layout layout) {
        return layout.clues.stream()
                .map(clue -> new Look(
                        clue.rule() instanceof Cage ? "cage-sum" : "constraint",
                        clue.area().cells(),
                        board -> own(board, clue)));
    }

    static Stream<Look> needed(Layout layout) {
        return layout.clues.stream()
                .map(clue -> new Look("needed-digit", clue.area().cells(), board -> needed(board, clue)));
    }

    private static @Nullable Move own(Board board, Layout.Clue clue) {
        int[] cells = clue.area().cells();
        Move move = narrowed(board, clue.filter(), cells);
        if (move == null) {
            return null;
        }
        int[] before = board.candidates.clone();
        return move.in(clue.area())
                .because(() -> (clue.rule().cells().length > 0
                                ? clue.rule().explain(before)
                                : clue.rule().meaning())
                        + known(
                                board.layout,
                                clue.rule().cells().length > 0 ? move.unchanged(cells) : new int[] {cells[0]},
                                before));
    }

    /** What the other cells can hold, if they are few and that says anything. */
    static String known(Layout layout, int[] others, int[] candidates) {
        int[] narrowed = Arrays.stream(others)
                .filter(cell -> Integer.bitCount(candidates[cell]) < layout.side)
                .toArray();
        return narrowed.length == 0 || narrowed.length > MOST_TOLD
                ? ""
                : Arrays.stream(narrowed)
                        .mapToObj(cell -> layout.holds(cell, candidates[cell]))
                        .collect(Collectors.joining("; ", "; ", ""));
    }

    /** What a filter removes from its own cells, if anything; a placement if only one of them was open. */
    static @Nullable Move narrowed(Board board, Filters.Filter filter, int[] cells) {
        Filters filters = board.layout.filters;
        int open = 0;
        for (int cell : cells) {
            open += board.open[cell] == 0 ? 0 : 1;
        }
        if (open == 0 || !filters.apply(filter, cells, board.candidates)) {
            return null;
        }
        Move move = null;
        for (int cell : cells) {
            int left = filters.left(cell);
            if (left != board.candidates[cell]) {
                move = move == null ? new Move(board).on(cells, -1) : move;
                move = open == 1 && Integer.bitCount(left) == 1 ? move.placing(cell, left) : move.removing(cell, ~left);
            }
        }
        return move;
    }

    private static @Nullable Move needed(Board board, Layout.Clue clue) {
        Filters filters = board.layout.filters;
        Area area = clue.area();
        if (!filters.apply(clue.filter(), area.cells(), board.candidates)) {
            return null;
        }
        board.layout.work.charge(board.open.length);
        int lost = 0;
        for (int cell = 0; cell < board.open.length; cell++) {
            lost |= board.open[cell] & ~filters.left(cell);
        }
        int digit = Integer.lowestOneBit(lost);
        if (digit == 0) {
            return null;
        }
        Move move = new Move(board).on(area.cells(), digit).in(area);
        for (int cell = 0; cell < board.open.length; cell++) {
            move.removing(cell, digit & ~filters.left(cell));
        }
        int[] before = board.candidates.clone();
        int[] places = Arrays.stream(area.cells())
                .filter(cell -> (board.open[cell] & digit) != 0)
                .toArray();
        return move.seeing(places)
                .because(() -> clue.rule().explain(before) + "; that puts " + Words.anyDigit(digit) + " in "
                        + board.layout.names(places, " or "));
    }
}
