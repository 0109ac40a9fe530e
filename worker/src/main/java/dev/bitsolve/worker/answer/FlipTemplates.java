package dev.bitsolve.worker.answer;

import dev.bitsolve.engine.flip.FlipTable;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Neighbours;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.ReplyTemplate;
import dev.bitsolve.schemas.Target;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leads from an ordinary 4x4 board, through the table, straight to its encoded reply. Shared by all threads. */
final class FlipTemplates {
    private static final FlipTable TABLE = FlipTable.shared();
    private static final FlipTemplates FLIP = new FlipTemplates(PuzzleType.FLIP, "white", "black");
    private static final FlipTemplates LIGHTS_OUT = new FlipTemplates(PuzzleType.LIGHTS_OUT, "off", "on");

    private final PuzzleType type;
    private final String clear;
    private final String set;
    private final ReplyTemplate impossible;
    /** By the table's answer, filled on first use. Templates are immutable, so a race only repeats the work. */
    private final @Nullable ReplyTemplate[] solved = new ReplyTemplate[1 << 17];

    private FlipTemplates(PuzzleType type, String clear, String set) {
        this.type = type;
        this.clear = clear;
        this.set = set;
        this.impossible = new ReplyTemplate(type, new Answer.Impossible(List.of()));
    }

    /** Null for a puzzle that the table does not hold. */
    static @Nullable ReplyTemplate lookUp(Puzzle.Flip flip) {
        BitBoard board = flip.board();
        boolean ordinary = board.rows() == FlipTable.SIDE
                && board.columns() == FlipTable.SIDE
                && flip.neighbours() == Neighbours.PLUS
                && !flip.wrap();
        if (!ordinary || !(flip.target() instanceof Target.Named target)) {
            return null;
        }
        int cells = (int) board.word(0);
        int answer = switch (target) {
            case EITHER -> TABLE.toEither(cells);
            case WHITE, OFF -> TABLE.toWhite(cells);
            case BLACK, ON -> TABLE.toBlack(cells);
        };
        return (flip.type() == PuzzleType.FLIP ? FLIP : LIGHTS_OUT).template(answer);
    }

    private ReplyTemplate template(int answer) {
        if (answer == FlipTable.IMPOSSIBLE) {
            return impossible;
        }
        ReplyTemplate template = solved[answer];
        if (template == null) {
            List<Cell> presses = BitSet.valueOf(new long[] {FlipTable.presses(answer)}).stream()
                    .mapToObj(cell -> new Cell(cell / FlipTable.SIDE, cell % FlipTable.SIDE))
                    .toList();
            String reached = FlipTable.reachesBlack(answer) ? set : clear;
            template = new ReplyTemplate(type, new Answer.Presses(presses, reached, true, presses.size()));
            solved[answer] = template;
        }
        return template;
    }
}
