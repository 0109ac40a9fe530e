package dev.bitsolve.answers;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.flip.Board;
import dev.bitsolve.engine.flip.FlipOutcome;
import dev.bitsolve.engine.flip.FlipSolver;
import dev.bitsolve.engine.flip.Target;
import dev.bitsolve.engine.internal.flip.FlipTable;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.internal.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Solves boards whose cells fit in a word. An ordinary 4x4 board is looked up in the table, and no object is made for it. */
final class FlipShortcut extends Shortcut {
    private static final int MOST_CELLS = Long.SIZE - 1;
    private static final int TICKS_PER_TABLE_BOARD = 60;
    private static final int TICKS_PER_OTHER_BOARD = 300;
    private static final int LOWER_CASE = 0x20;
    private static final byte[] IMPOSSIBLE = ReplyBuffer.ascii("\"status\":\"impossible\"}");

    private final FlipGame game;
    private final int rows;
    private final int columns;
    private final boolean inTable;
    private final boolean withPresses;

    // The letters, and what turns the bits of the odd one into those of set cells.
    private final int even;
    private final int odd;
    private final int caseBit;
    private final long inversion;

    // A solved board's result is: opening[moves], then press[cell] for each press, then closing[colour].
    private final byte[][] opening;
    private final long[] press;
    private final int[] pressLength;
    private final byte[][] closing = new byte[2][];

    private long[] packed = {};

    FlipShortcut(Layout layout, Request request, Budget budget, ReplyBuffer reply) {
        super(layout, request, budget, reply);
        game = FlipGame.of((Puzzle.Flip) request.puzzle());
        rows = game.board().rows();
        columns = game.board().columns();
        inTable = game.isInTable();
        withPresses = wanted.has("presses");
        int cells = rows * columns;
        boolean flip = game.type() == PuzzleType.FLIP;
        even = flip ? 'b' : '0';
        odd = flip ? 'w' : '1';
        caseBit = flip ? LOWER_CASE : 0;
        inversion = flip ? (1L << cells) - 1 : 0;
        opening = new byte[cells + 1][];
        Arrays.setAll(
                opening,
                moves -> ReplyBuffer.ascii("\"status\":\"solved\"" + ifWanted("moves", Integer.toString(moves))
                        + ifWanted("presses", "[")));
        Arrays.setAll(
                closing,
                set -> ReplyBuffer.ascii((withPresses ? "]" : "")
                        + ifWanted("target", '"' + game.nameOfGoal(set == 1) + '"')
                        + ifWanted("optimal", "true") + "}"));
        press = new long[cells];
        pressLength = new int[cells];
        for (int cell = 0; cell < cells; cell++) {
            byte[] text = ReplyBuffer.ascii("[" + cell / columns + "," + cell % columns + "],");
            press[cell] = (long) ReplyBuffer.WORDS.get(Arrays.copyOf(text, Long.BYTES), 0);
            pressLength[cell] = text.length;
        }
    }

    static boolean serves(Puzzle.Flip flip) {
        return flip.rows() * flip.columns() <= MOST_CELLS;
    }

    @Override
    int ticksPerBoard() {
        return inTable ? TICKS_PER_TABLE_BOARD : TICKS_PER_OTHER_BOARD;
    }

    @Override
    boolean answerOne(byte[] value, Response[] responses, int place) {
        long cells = first.pack(value, layout.boardsFrom(), even, odd, caseBit);
        if (cells < 0) {
            return false;
        }
        openReply(value, layout.idFrom(), layout.idTo());
        if (inTable) {
            responses[place] = single(addFromTable(lookUp(cells)), ticksPerBoard());
            return true;
        }
        Allowance allowance = new Allowance(budget.units());
        FlipOutcome outcome = solve(cells, allowance);
        allowance.charge(ticksPerBoard());
        Status proved = addIfProved(outcome);
        responses[place] = proved != null
                ? single(proved, allowance.ticksSpent())
                : respond(value, game.result(outcome, budget.last()), allowance);
        return true;
    }

    @Override
    @Nullable
    Response answerBatch(byte[] value, int boards, Allowance allowance) {
        // Every board is checked first, so that no surprise comes after costly work.
        packed = packed.length < boards ? new long[boards] : packed;
        BoardWords words = first;
        for (int board = 0, at = layout.boardsFrom(); board < boards; board++, at += words.length(), words = later) {
            packed[board] = words.pack(value, at, even, odd, caseBit);
            if (packed[board] < 0) {
                return null;
            }
        }
        // In a loop of their own, the table's cache misses overlap.
        for (int board = 0; inTable && board < boards; board++) {
            packed[board] = lookUp(packed[board]);
        }
        for (int board = 0; board < boards; board++) {
            reply.add('{');
            Status status;
            if (inTable) {
                status = addFromTable((int) packed[board]);
            } else {
                FlipOutcome outcome = solve(packed[board], allowance);
                status = addIfProved(outcome);
                if (status == null && !budget.last()) {
                    return respond(value, Result.OVER_BUDGET, allowance);
                }
                if (status == null) {
                    reply.dropLast();
                    status = add(game.result(outcome, true), allowance);
                }
            }
            if (!reply.endResult(status)) {
                return respond(value, reply.tooLarge(boards), allowance);
            }
        }
        return reply.closeResults(options, null, allowance);
    }

    private int lookUp(long letters) {
        return game.lookUp((int) (letters ^ inversion));
    }

    private Status addFromTable(int answer) {
        return answer == FlipTable.IMPOSSIBLE
                ? addImpossible()
                : addSolved(FlipTable.presses(answer), FlipTable.reachesBlack(answer));
    }

    private FlipOutcome solve(long letters, Allowance allowance) {
        return FlipSolver.shared()
                .solve(Board.of(rows, columns, letters ^ inversion), game.rules(), game.target(), allowance);
    }

    /** Null, with nothing added, for an outcome that more work could change. */
    private @Nullable Status addIfProved(FlipOutcome outcome) {
        if (outcome instanceof FlipOutcome.Solved solved && solved.optimal()) {
            return addSolved(solved.presses().toWords()[0], solved.reached() == Target.Colour.ON);
        }
        return outcome instanceof FlipOutcome.Impossible ? addImpossible() : null;
    }

    private Status addImpossible() {
        reply.add(IMPOSSIBLE);
        return Status.IMPOSSIBLE;
    }

    private Status addSolved(long presses, boolean set) {
        reply.add(opening[Long.bitCount(presses)]);
        if (withPresses && presses != 0) {
            for (long left = presses; left != 0; left &= left - 1) {
                int cell = Long.numberOfTrailingZeros(left);
                reply.addWord(press[cell], pressLength[cell]);
            }
            reply.dropLast();
        }
        reply.add(closing[set ? 1 : 0]);
        return Status.SOLVED;
    }
}
