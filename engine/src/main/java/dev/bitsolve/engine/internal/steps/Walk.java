package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Difficulty;
import dev.bitsolve.engine.internal.logic.Hint;
import dev.bitsolve.engine.internal.logic.PlayerStep;
import dev.bitsolve.engine.internal.rules.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works a Sudoku step by step, always by the easiest technique that applies. Belongs to one thread. */
public final class Walk {
    /**
     * Where a walk ended.
     *
     * @param candidates for each cell the digits still possible, bit 0 being digit 1
     * @param difficulty that of the hardest step
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record End(boolean finished, List<? extends PlayerStep> steps, int[] candidates, Difficulty difficulty) {}

    private record Rung(Difficulty difficulty, Function<Layout, Stream<Look>> looks) {}

    private static final List<Rung> LADDER = List.of(
            new Rung(Difficulty.EASY, Singles::hidden),
            new Rung(Difficulty.EASY, Singles::naked),
            new Rung(Difficulty.EASY, Clues::own),
            new Rung(Difficulty.MEDIUM, Subsets::locked),
            new Rung(Difficulty.MEDIUM, Leftovers::inOneHouse),
            new Rung(Difficulty.MEDIUM, Clues::needed),
            new Rung(Difficulty.MEDIUM, layout -> Subsets.ofSize(layout, 2)),
            new Rung(Difficulty.HARD, Leftovers::inSeveralHouses),
            new Rung(Difficulty.HARD, Leftovers::law),
            new Rung(Difficulty.HARD, layout -> Subsets.ofSize(layout, 3)),
            new Rung(Difficulty.HARD, layout -> Subsets.fish(layout, 2)),
            new Rung(Difficulty.HARD, layout -> Subsets.ofSize(layout, 4)),
            new Rung(Difficulty.HARD, layout -> Subsets.fish(layout, 3)),
            new Rung(Difficulty.HARD, layout -> Subsets.fish(layout, 4)),
            new Rung(Difficulty.DIABOLICAL, Supposition::anywhere));

    /** How many rungs at the bottom are singles. */
    private static final int SINGLES = 2;

    private final Layout layout;
    private final Predicate<String> allowed;
    /** For each rung that has been reached. Most puzzles never pay for setting up the later ones. */
    private final Look[][] looks = new Look[LADDER.size()][];

    /** @param allowed says which techniques may be used */
    public Walk(List<Rule> rules, int side, Predicate<String> allowed, Allowance allowance) {
        layout = new Layout(rules, side, allowance);
        this.allowed = allowed;
    }

    /** Until the grid is full, no step up to {@code most} applies, or the allowance is spent. It must have a solution. */
    public End solve(byte[] givens, Difficulty most) {
        return walk(new Board(layout, givens, null), most, new ArrayList<>(), move -> false);
    }

    /**
     * The next step from a position that has a solution.
     *
     * @param marks the digits that the player still allows in each cell. With none, it is the next placement,
     *     after those removals that it rests on
     */
    public Hint hint(byte[] filled, int @Nullable [] marks) {
        Board board = new Board(layout, filled, marks);
        List<Move> moves = new ArrayList<>();
        End end = walk(board, Difficulty.DIABOLICAL, moves, move -> marks != null || move.places());
        if (!end.finished()) {
            return new Hint(false, moves, end.candidates());
        }
        // Most removals on the way have nothing to do with the placement, and would only tire the player.
        Move hint = moves.get(moves.size() - 1);
        Deque<Move> needed = new ArrayDeque<>(List.of(hint));
        int[] restsOn = new int[filled.length];
        hint.addNeedsTo(restsOn);
        for (int i = moves.size() - 2; i >= 0; i--) {
            if (moves.get(i).removesAny(restsOn)) {
                moves.get(i).addNeedsTo(restsOn);
                needed.addFirst(moves.get(i));
            }
        }
        return new Hint(true, List.copyOf(needed), end.candidates());
    }

    /**
     * Whether steps up to {@code most} lead from the givens to the digits of these cells. The order of steps does not
     * matter to that, so singles are placed in bulk and each rung is gone through whole.
     */
    public boolean reaches(byte[] givens, int[] cells, Difficulty most) {
        Board board = new Board(layout, givens, null);
        int[][] emptyAt = new int[LADDER.size()][];
        while (!board.fillsBySingles(cells)) {
            int before = board.now();
            for (int rung = SINGLES; board.now() == before; rung++) {
                if (!isWithin(rung, most) || layout.work.isSpent()) {
                    return false;
                }
                find(board, rung, emptyAt, true);
            }
        }
        return true;
    }

    private static boolean isWithin(int rung, Difficulty most) {
        return rung < LADDER.size() && LADDER.get(rung).difficulty().compareTo(most) <= 0;
    }

    private End walk(Board board, Difficulty most, List<Move> steps, Predicate<Move> last) {
        int[][] emptyAt = new int[LADDER.size()][];
        Difficulty hardest = Difficulty.EASY;
        boolean finished = board.isFull();
        int rung = 0;
        while (!finished && isWithin(rung, most)) {
            Difficulty difficulty = LADDER.get(rung).difficulty();
            Move move = find(board, rung, emptyAt, false);
            if (layout.work.isSpent()) {
                break;
            }
            rung = move == null ? rung + 1 : 0;
            if (move != null) {
                move.play();
                steps.add(move);
                hardest = difficulty.compareTo(hardest) > 0 ? difficulty : hardest;
                finished = board.isFull() || last.test(move);
            }
        }
        return new End(finished, steps, board.candidates, hardest);
    }

    /**
     * The rung's first move; or with {@code playAll}, nothing, after playing a move from each of its looks.
     *
     * @param emptyAt for each rung and look, when it last found nothing
     */
    private @Nullable Move find(Board board, int rung, int[][] emptyAt, boolean playAll) {
        if (looks[rung] == null) {
            looks[rung] = LADDER.get(rung)
                    .looks()
                    .apply(layout)
                    .filter(look -> allowed.test(look.technique()))
                    .toArray(Look[]::new);
        }
        Look[] places = looks[rung];
        if (emptyAt[rung] == null) {
            emptyAt[rung] = new int[places.length];
        }
        for (int i = 0; i < places.length && !layout.work.isSpent(); i++) {
            if (board.hasChanged(places[i].cells(), emptyAt[rung][i])) {
                layout.work.charge(10 + 2L * places[i].cells().length);
                Move move = places[i].finder().apply(board);
                if (move == null) {
                    emptyAt[rung][i] = board.now();
                } else if (playAll) {
                    move.play();
                } else {
                    move.by(places[i].technique(), LADDER.get(rung).difficulty());
                    return move;
                }
            }
        }
        return null;
    }
}
