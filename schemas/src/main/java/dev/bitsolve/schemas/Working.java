package dev.bitsolve.schemas;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How an answer was reached: what {@code explain} and {@code compare} add to a reply. */
public sealed interface Working {
    /** An explained Sudoku: its steps, how often each technique was used, and the rating of the hardest step. */
    record SudokuSteps(List<Step> steps, Map<String, Integer> counts, double rating) implements Working {}

    /** One deduction, with its reason in {@code text}. */
    record Step(String technique, double rating, List<Candidate> place, List<Candidate> remove, String text) {}

    /** A digit in a cell; row and column count from 0. */
    record Candidate(int row, int column, int digit) {}

    /**
     * An explained flip or Lights Out board.
     *
     * @param boards the rows after each press; empty for large boards
     * @param nullity a target that can be reached has 2^nullity solutions
     * @param witnesses for an impossible board, one proof per target tried: cells whose presses together change
     *     nothing, and among which are an odd number of the cells that must change
     */
    record FlipSteps(List<List<String>> boards, int nullity, List<List<Cell>> witnesses) implements Working {}

    /** The same puzzle by several methods. */
    record Comparison(List<MethodResult> methods) implements Working {}

    /**
     * How one method fared.
     *
     * @param status a reply's status, or {@code unsupported} where the method cannot handle the board
     * @param moves the presses in its solution, for flip and Lights Out
     * @param counts the method's own tallies, such as passes or guesses
     */
    record MethodResult(
            String name,
            String status,
            long steps,
            @Nullable Integer moves,
            Map<String, Integer> counts) {}
}
