package dev.bitsolve.answers;

import static dev.bitsolve.schemas.internal.Refusals.badField;
import static dev.bitsolve.schemas.internal.Refusals.unsupported;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Difficulty;
import dev.bitsolve.engine.internal.logic.Order;
import dev.bitsolve.engine.sudoku.Symmetry;
import dev.bitsolve.engine.variant.Variant;
import dev.bitsolve.engine.variant.VariantGenerator;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Cage;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.internal.Options;
import dev.bitsolve.schemas.internal.RequestFields;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Answers {@code generate} for Sudoku. Its puzzle is a blank grid of the size to make. */
record GenerateSudoku(Request request, boolean last) {
    private static final String OUT_OF_REACH = "the order seems out of reach for a puzzle of this size and these rules";

    Result answer(Sudoku blank, Allowance allowance) {
        Options options = request.options();
        SudokuRules rules = request.rules().areUsualFor(blank.side()) ? SudokuRules.USUAL : request.rules();
        long seed = Orders.seed(Request.of(request.puzzle()).withRules(rules), options);
        Symmetry symmetry = Symmetry.valueOf(options.get(RequestFields.SYMMETRY).name());
        List<Integer> givens = givens(blank);
        if (blank.isRated()) {
            return rated(
                    order(options).givens(givens.get(0), givens.get(1)).fill(seed, symmetry, allowance), allowance);
        }
        if (options.find(RequestFields.RATING).isPresent()
                || options.find(RequestFields.NEEDS).isPresent()) {
            throw unsupported("only a 9x9 Sudoku under the usual rules takes rating or needs; ask for a difficulty");
        }
        Difficulty difficulty = options.find(RequestFields.DIFFICULTY)
                .map(named -> Difficulty.valueOf(named.name()))
                .orElse(null);
        VariantGenerator generator = new VariantGenerator(blank.variant(), seed, allowance)
                .randomRegions(rules.hasRandomRegions())
                .randomCages(rules.hasRandomCages())
                .difficulty(difficulty)
                .givens(givens.get(0), givens.get(1));
        VariantGenerator.Made made =
                generator.generate(cell -> symmetry.image(cell, blank.side())).orElse(null);
        if (made == null) {
            return unmade(generator, blank, allowance);
        }
        Result result =
                made(Sudoku.cellsOf(made.givens()), Sudoku.cellsOf(made.solution()), drawn(rules, made.variant()));
        return difficulty == null ? result : result.put("difficulty", Steps.wireName(difficulty));
    }

    private List<Integer> givens(Sudoku blank) {
        int side = blank.side();
        List<Integer> givens = request.options().find(RequestFields.GIVENS).orElse(List.of(0, side * side));
        // Two digits that are never given could change places. The least for a 9x9 was proved by exhaustive search.
        int fewest = blank.isRated() ? 17 : request.rules().areUsualFor(side) ? side - 1 : 0;
        if (givens.get(0) >= side * side || givens.get(1) < fewest) {
            throw badField("givens: such a puzzle has from " + fewest + " to " + (side * side - 1));
        }
        return givens;
    }

    private Result unmade(VariantGenerator generator, Sudoku blank, Allowance allowance) {
        String miss = generator.missedOrder().orElse(null);
        if (generator.isOverBudget() && (miss == null || !last)) {
            return Result.OVER_BUDGET;
        }
        if (miss == null) {
            return blank.impossible(allowance);
        }
        return Result.gaveUp(
                (generator.isOverBudget() ? "no puzzle that meets the order turned up within the budget" : OUT_OF_REACH)
                        + "; " + miss);
    }

    /** The rules that were ordered, with what was drawn in place of "random". */
    private static Map<String, Object> drawn(SudokuRules ordered, Variant made) {
        SudokuRules.Builder drawn = SudokuRules.builder();
        if (ordered.hasRandomRegions()) {
            drawn.regions(IntStream.range(0, made.side() * made.side())
                    .map(made::regionOf)
                    .toArray());
        }
        for (int cage = 0; ordered.hasRandomCages() && cage < made.cageCount(); cage++) {
            drawn.cage(new Cage(
                    made.cageSum(cage),
                    Arrays.stream(made.cageCells(cage))
                            .mapToObj(cell -> Sudoku.cell(cell, made.side()))
                            .toList()));
        }
        Map<String, Object> rules = ordered.fields();
        rules.putAll(drawn.build().fields());
        return rules;
    }

    private static Order order(Options options) {
        List<Double> range = options.find(RequestFields.DIFFICULTY)
                .map(named -> Difficulty.valueOf(named.name()))
                .map(difficulty -> List.of(difficulty.least(), difficulty.most()))
                .or(() -> options.find(RequestFields.RATING))
                .orElse(List.of(Difficulty.EASY.least(), Difficulty.DIABOLICAL.most()));
        try {
            return new Order(
                    range.get(0),
                    range.get(1),
                    options.find(RequestFields.NEEDS).orElse(null));
        } catch (IllegalArgumentException contradiction) {
            throw badField(String.valueOf(contradiction.getMessage()));
        }
    }

    private Result rated(Order.Result result, Allowance allowance) {
        if (result.draft() != null) {
            return made(
                            result.draft().puzzle().toString(),
                            result.draft().solution().toString(),
                            Map.of())
                    .put("rating", result.rating())
                    .put("difficulty", Steps.difficulty(result.rating()));
        }
        if (!allowance.isSpent()) {
            return Result.gaveUp(OUT_OF_REACH + "; widen the range of givens");
        }
        if (!last || result.rating() == 0) {
            return Result.OVER_BUDGET;
        }
        return Result.gaveUp("no puzzle "
                + request.options()
                        .find(RequestFields.NEEDS)
                        .map(technique -> "that needs " + technique)
                        .orElse("that meets the order")
                + " turned up within the budget; the nearest rating reached was " + result.rating()
                + ". Try another seed, or ask for less");
    }

    private static Result made(String givens, String solution, Map<String, Object> rules) {
        Map<String, Object> puzzle = Request.of(new Puzzle.Sudoku(givens)).toMap();
        puzzle.putAll(rules);
        return new Result(new Answer.Solution(solution, true))
                .put("board", givens)
                .putAll(rules)
                .put("puzzle", puzzle);
    }
}
