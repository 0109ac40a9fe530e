package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.SudokuGenerator;
import dev.bitsolve.engine.sudoku.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An order for a 9x9 puzzle, by its rating and a technique that it needs. Each try thins out a fresh full grid, and
 * puts givens back for as long as the puzzle is too hard. The budget decides only whether the tries get far enough, so
 * a seed gives the same puzzle under any budget that suffices.
 */
public final class Order {

    /**
     * What came of an order.
     *
     * @param draft the puzzle and its solution; null if the budget ran out, or the givens seem out of reach
     * @param rating of the puzzle; failing one, the nearest to the order that was reached, or 0 if none was
     */
    public record Result(SudokuGenerator.@Nullable Draft draft, double rating) {}

    /** An order for so many givens is given up after this much work, unless some try has come near it. */
    public static final int UNITS_TO_NEAR_GIVENS = 1_000_000;

    private final int least;
    private final int most;
    private final @Nullable String needs;
    private final Ladder ladder;
    private int leastGivens;
    private int mostGivens = 81;

    /**
     * Both ratings are included in the range.
     *
     * @param needs a technique that the whole ladder is to use on the puzzle
     * @throws IllegalArgumentException if the technique is unknown, or no puzzle could meet the order
     */
    public Order(double leastRating, double mostRating, @Nullable String needs) {
        this.least = (int) Math.ceil(leastRating * 10 - 1e-6);
        this.most = (int) Math.floor(mostRating * 10 + 1e-6);
        this.needs = needs == null ? null : needs.strip().toLowerCase(Locale.ROOT);
        this.ladder = Ladder.upTo(most);
        if (IntStream.rangeClosed(Math.max(least, 0), Math.min(most, Techniques.HIGHEST_RATING))
                .noneMatch(Techniques::canRate)) {
            throw new IllegalArgumentException("no step, and so no puzzle, is rated from " + leastRating + " to "
                    + mostRating + "; the ratings are 1.0, 1.2, 1.5, 1.7, 1.9, 2.0, 2.3 and so on, up to "
                    + Techniques.HIGHEST_RATING / 10.0);
        }
        if (this.needs != null && ratingOf(this.needs) > most) {
            throw new IllegalArgumentException(this.needs + " is rated " + ratingOf(this.needs) / 10.0
                    + " or more, so no puzzle rated up to " + most / 10.0 + " needs it");
        }
    }

    /** Orders so many givens as well. */
    public Order givens(int fewest, int greatest) {
        leastGivens = fewest;
        mostGivens = greatest;
        return this;
    }

    public Result fill(long seed, Symmetry symmetry, Allowance allowance) {
        SplittableRandom random = new SplittableRandom(seed);
        SudokuGenerator generator = new SudokuGenerator(random.nextLong());
        int nearest = 0;
        long stopAt = allowance.unitsSpent() + UNITS_TO_NEAR_GIVENS;
        boolean near = false;
        while (!allowance.isSpent() && (near || allowance.unitsSpent() < stopAt)) {
            SudokuGenerator.Draft draft = generator.draft(symmetry, allowance);
            if (draft == null) {
                break;
            }
            List<Step> steps = new ArrayList<>();
            Grid puzzle = ease(draft, symmetry, random, steps, allowance);
            int rating = steps.stream().mapToInt(Step::tenths).max().orElse(0);
            if (allowance.isSpent()) {
                break;
            }
            if (rating >= least
                    && rating > 0
                    && countOf(digitsOf(puzzle)) <= mostGivens
                    && (needs == null
                            || steps.stream().anyMatch(step -> step.technique().equals(needs)))) {
                return new Result(new SudokuGenerator.Draft(puzzle, draft.solution()), rating / 10.0);
            }
            nearest = Math.max(nearest, rating);
            near |= countOf(digitsOf(puzzle)) <= mostGivens + 2 && (leastGivens == 0 || rating >= least);
        }
        return new Result(null, nearest / 10.0);
    }

    /** Puts givens back where the ladder is held up, until it finishes with {@code steps} that are easy enough. */
    private Grid ease(
            SudokuGenerator.Draft draft,
            Symmetry symmetry,
            SplittableRandom random,
            List<Step> steps,
            Allowance allowance) {
        byte[] digits = digitsOf(draft.puzzle());
        byte[] solution = digitsOf(draft.solution());
        while (countOf(digits) < leastGivens) {
            symmetry.copy(random.nextInt(81), 9, solution, digits);
        }
        while (true) {
            allowance.charge(Position.TICKS_TO_SET_UP);
            Grid puzzle = Grid.of(digits);
            Position position = Position.of(puzzle, null);
            steps.clear();
            if (ladder.climb(position, most, allowance, steps::add) != Run.Status.STUCK) {
                return puzzle;
            }
            int[] open = position.openCells().toArray();
            symmetry.copy(open[random.nextInt(open.length)], 9, solution, digits);
        }
    }

    public static int countOf(byte[] digits) {
        int count = 0;
        for (byte digit : digits) {
            count += digit == 0 ? 0 : 1;
        }
        return count;
    }

    private static byte[] digitsOf(Grid grid) {
        byte[] digits = new byte[81];
        for (int cell = 0; cell < 81; cell++) {
            digits[cell] = (byte) grid.digit(cell);
        }
        return digits;
    }

    private static int ratingOf(String technique) {
        return Techniques.ALL.stream()
                .filter(rung -> rung.name().equals(technique))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the techniques that a puzzle can need are "
                        + Techniques.ALL.stream().map(Technique::name).collect(Collectors.joining(", "))))
                .rating();
    }
}
