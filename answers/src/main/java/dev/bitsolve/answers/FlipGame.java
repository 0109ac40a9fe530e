package dev.bitsolve.answers;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.flip.Board;
import dev.bitsolve.engine.flip.FlipOutcome;
import dev.bitsolve.engine.flip.FlipSolver;
import dev.bitsolve.engine.flip.Neighbours;
import dev.bitsolve.engine.flip.Rules;
import dev.bitsolve.engine.flip.Target;
import dev.bitsolve.engine.internal.flip.FlipTable;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Target.Named;
import java.util.List;

/** A request's puzzle in the engine's terms, and the way back from the engine's outcomes to the wire's. */
record FlipGame(PuzzleType type, Board board, Rules rules, Target target) {

    static FlipGame of(Puzzle.Flip flip) {
        Neighbours neighbours = Neighbours.valueOf(flip.neighbours().name());
        Target target = flip.target() instanceof BitBoard pattern
                ? new Target.Pattern(board(pattern))
                : target((Named) flip.target());
        return new FlipGame(flip.type(), board(flip.board()), new Rules(neighbours, flip.wrap()), target);
    }

    private static Board board(BitBoard cells) {
        return Board.of(cells.rows(), cells.columns(), cells.toWords());
    }

    private static Target target(Named name) {
        return switch (name) {
            case EITHER -> Target.Either.COLOUR;
            case WHITE, OFF -> Target.Colour.OFF;
            case BLACK, ON -> Target.Colour.ON;
        };
    }

    /** Whether {@link FlipTable} holds it. */
    boolean isInTable() {
        return board.rows() == FlipTable.SIDE
                && board.columns() == FlipTable.SIDE
                && rules.equals(Rules.CLASSIC)
                && !(target instanceof Target.Pattern);
    }

    /** The table's answer for any 4x4 board, towards this game's target. */
    int lookUp(int cells) {
        FlipTable table = FlipTable.shared();
        return target == Target.Colour.OFF
                ? table.toWhite(cells)
                : target == Target.Colour.ON ? table.toBlack(cells) : table.toEither(cells);
    }

    /** The verdict alone. A look-up in the table needs no budget. */
    Result verdict(Allowance allowance, boolean last) {
        if (!isInTable()) {
            return result(solve(allowance), last);
        }
        int answer = lookUp((int) board.toWords()[0]);
        List<Cell> presses = cells(Board.of(FlipTable.SIDE, FlipTable.SIDE, FlipTable.presses(answer)));
        return new Result(
                answer == FlipTable.IMPOSSIBLE
                        ? new Answer.Impossible(List.of())
                        : new Answer.Presses(
                                presses, nameOfGoal(FlipTable.reachesBlack(answer)), true, presses.size()));
    }

    FlipOutcome solve(Allowance allowance) {
        return FlipSolver.shared().solve(board, rules, target, allowance);
    }

    /** Presses that are not proved to be the fewest are given only if no budget is still to come. */
    Result result(FlipOutcome outcome, boolean last) {
        if (outcome instanceof FlipOutcome.Solved solved && (solved.optimal() || last)) {
            String reached = nameOfGoal(solved.reached() == Target.Colour.ON);
            return new Result(
                    new Answer.Presses(cells(solved.presses()), reached, solved.optimal(), solved.lowerBound()));
        }
        return outcome instanceof FlipOutcome.Impossible
                ? new Result(new Answer.Impossible(List.of()))
                : Result.OVER_BUDGET;
    }

    static BitBoard bitBoard(Board board) {
        return BitBoard.of(board.rows(), board.columns(), board.toWords());
    }

    /** What a reply calls the goal that was reached: all cells set, all clear, or the target's pattern. */
    String nameOfGoal(boolean set) {
        if (target instanceof Target.Pattern) {
            return "board";
        }
        return type == PuzzleType.FLIP ? (set ? "black" : "white") : (set ? "on" : "off");
    }

    static List<Cell> cells(Board marked) {
        long[] words = marked.toWords();
        Cell[] cells = new Cell[marked.count()];
        int count = 0;
        for (int word = 0; word < words.length; word++) {
            for (long left = words[word]; left != 0; left &= left - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                cells[count++] = new Cell(cell / marked.columns(), cell % marked.columns());
            }
        }
        return List.of(cells);
    }
}
