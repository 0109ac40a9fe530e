package dev.bitsolve.answers;

import static dev.bitsolve.schemas.internal.Refusals.badField;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.sudoku.Count;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import dev.bitsolve.engine.variant.Solutions;
import dev.bitsolve.engine.variant.Variant;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.internal.BoardText;
import dev.bitsolve.schemas.internal.Field;
import dev.bitsolve.schemas.internal.RequestFields;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A Sudoku in the engine's terms: givens, and rules. {@link #isPlain} is the one place that picks the solver. */
final class Sudoku {
    private static final Set<Integer> PLAIN_SIDES = Set.of(4, 6, 9, 16, 25);

    /** Saying why a puzzle is impossible has a budget of its own, so that every lane gives the same words. */
    private static final int UNITS_FOR_A_REASON = 20_000;

    private final SudokuSolver solver;
    private final int side;
    private final String cells;
    /** Whether its only rules are the rows, the columns and the usual boxes, and perhaps {@link #allowed}. */
    private final boolean usual;
    /** The digits that each cell may hold, bit 0 being digit 1. Null if all may. */
    private final int @Nullable [] allowed;

    /** All its rules. Made on first use if it is plain; otherwise all the boards of a batch share one. */
    private @Nullable Variant variant;

    private Sudoku(
            SudokuSolver solver, String cells, boolean usual, int @Nullable [] allowed, @Nullable Variant variant) {
        this.solver = solver;
        this.side = (int) Math.sqrt(cells.length());
        this.cells = cells;
        this.usual = usual;
        this.allowed = allowed;
        this.variant = variant;
    }

    /** Throws an InvalidRequestException if the rules do not fit a grid of this side. */
    static Sudoku blank(int side, SudokuRules rules, int @Nullable [] candidates, SudokuSolver solver) {
        boolean usual = rules.areUsualFor(side);
        Variant variant = usual && PLAIN_SIDES.contains(side) ? null : SudokuVariants.of(rules, side);
        return new Sudoku(solver, ".".repeat(side * side), usual, null, variant).allowing(candidates);
    }

    static boolean hasRules(Request request) {
        return !request.rules().fields().isEmpty()
                || request.options().find(RequestFields.CANDIDATES).isPresent();
    }

    /** A request's {@code candidates} or {@code marks}, if it has them. */
    static int @Nullable [] masksOf(Request request, Field<List<Integer>> field, int side) {
        List<Integer> masks = request.options().find(field).orElse(null);
        if (masks == null) {
            return null;
        }
        requireSide(field, masks.size(), side);
        return masks.stream().mapToInt(mask -> mask).toArray();
    }

    static void requireSide(Field<?> field, int cells, int side) {
        if (cells != side * side) {
            throw badField(field + " has " + cells + " cells; board has " + side * side);
        }
    }

    Sudoku withGivens(String givens) {
        return new Sudoku(solver, givens, usual, allowed, variant);
    }

    /** With each cell held to the digits of its mask as well. Masks that rule nothing out add no rule. */
    Sudoku allowing(int @Nullable [] masks) {
        int all = (1 << side) - 1;
        if (masks == null || IntStream.of(masks).allMatch(mask -> (mask & all) == all)) {
            return this;
        }
        int[] both = IntStream.range(0, masks.length)
                .map(cell -> masks[cell] & (allowed == null ? all : allowed[cell]))
                .toArray();
        return new Sudoku(solver, cells, usual, both, SudokuVariants.allowing(variant(), masks));
    }

    int side() {
        return side;
    }

    String cells() {
        return cells;
    }

    /** Whether the solvers of plain grids take it. Any other goes to the variant solver. */
    boolean isPlain() {
        return usual && allowed == null && PLAIN_SIDES.contains(side);
    }

    Variant variant() {
        if (variant == null) {
            variant = Variant.ofSide(side).build();
        }
        return variant;
    }

    /** Whether the rated ladder takes it: a 9x9 under the usual rules. Any other is worked by the general one. */
    boolean isRated() {
        return usual && side == 9;
    }

    Grid grid() {
        return Grid.parse(cells);
    }

    int @Nullable [] allowed() {
        return allowed;
    }

    Result solve(Allowance allowance) {
        if (!isPlain()) {
            return verdict(search(2, allowance), allowance);
        }
        Grid grid = grid();
        return verdict(grid, solver.solve(grid, allowance));
    }

    /** A count that the budget stops is given only if the budget is the {@code last}. */
    Result count(long limit, boolean last, Allowance allowance) {
        Result verdict;
        Count count;
        if (isPlain()) {
            Grid grid = grid();
            count = solver.count(grid, limit, allowance);
            verdict = verdict(grid, count.outcome());
        } else {
            Solutions found = search(limit + 1, allowance);
            count = Count.of(found.count(), limit, found.decided(), null);
            verdict = verdict(found, allowance);
        }
        return count.end() == Count.End.BUDGET && !last
                ? Result.OVER_BUDGET
                : verdict.put("solutions", count.solutions()).put("exact", count.end() == Count.End.EXACT);
    }

    /** The verdict, and the digits that each cell has in some solution. */
    Result candidates(Allowance allowance) {
        Result verdict = solve(allowance);
        if (!(verdict.answer() instanceof Answer.Solution solved)) {
            return verdict;
        }
        byte[] solution = digitsOf(solved.solution());
        Optional<int[]> masks = solved.unique()
                ? Optional.of(IntStream.range(0, solution.length)
                        .map(cell -> 1 << (solution[cell] - 1))
                        .toArray())
                : variant().trueCandidates(digitsOf(cells), allowance);
        return masks.map(found -> verdict.put("candidates", rowsOf(found))).orElse(Result.OVER_BUDGET);
    }

    /** Sets of digits as a reply has them. */
    static List<List<String>> rowsOf(int[] masks) {
        int side = (int) Math.sqrt(masks.length);
        List<String> cells = Arrays.stream(masks)
                .mapToObj(mask -> {
                    StringBuilder digits = new StringBuilder();
                    for (int rest = mask; rest != 0; rest &= rest - 1) {
                        digits.append(BoardText.SUDOKU_SYMBOLS.charAt(Integer.numberOfTrailingZeros(rest) + 1));
                    }
                    return digits.toString();
                })
                .toList();
        return IntStream.range(0, side)
                .mapToObj(row -> cells.subList(side * row, side * row + side))
                .toList();
    }

    private Solutions search(long limit, Allowance allowance) {
        return Solutions.of(variant(), digitsOf(cells), limit, allowance);
    }

    /** For a search whose limit was at least 2. */
    private Result verdict(Solutions found, Allowance allowance) {
        if (!found.decided() && found.count() < 2) {
            return Result.OVER_BUDGET;
        }
        if (found.count() > 0) {
            return new Result(new Answer.Solution(cellsOf(found.first().orElseThrow()), found.count() == 1));
        }
        return impossible(allowance);
    }

    Result impossible(Allowance allowance) {
        int[] clashes = variant().clashes(digitsOf(cells));
        Result impossible = new Result(new Answer.Impossible(IntStream.range(0, clashes.length)
                .filter(cell -> clashes[cell] >= 0)
                .mapToObj(cell -> List.of(cell(cell, side), cell(clashes[cell], side)))
                .findFirst()
                .orElse(List.of())));
        Allowance own = new Allowance(UNITS_FOR_A_REASON);
        variant().obstacle(digitsOf(cells), own).ifPresent(reason -> impossible.put("reason", reason));
        allowance.charge(own.ticksSpent());
        return impossible;
    }

    static Result verdict(Grid grid, Outcome outcome) {
        if (outcome instanceof Outcome.Solved solved) {
            return new Result(new Answer.Solution(solved.solution().toString(), solved.unique()));
        }
        return outcome instanceof Outcome.OverBudget
                ? Result.OVER_BUDGET
                : new Result(new Answer.Impossible(grid.conflict()
                        .map(clash -> List.of(cell(clash.first(), grid.size()), cell(clash.second(), grid.size())))
                        .orElse(List.of())));
    }

    static Cell cell(int index, int side) {
        return new Cell(index / side, index % side);
    }

    static byte[] digitsOf(String cells) {
        byte[] digits = new byte[cells.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            char symbol = cells.charAt(cell);
            digits[cell] = (byte) (symbol >= 'A' ? symbol - 'A' + 10 : Math.max(0, symbol - '0'));
        }
        return digits;
    }

    static String cellsOf(byte[] digits) {
        char[] cells = new char[digits.length];
        for (int cell = 0; cell < digits.length; cell++) {
            cells[cell] = BoardText.SUDOKU_SYMBOLS.charAt(digits[cell]);
        }
        return new String(cells);
    }
}
