package dev.bitsolve.schemas.internal;

import static dev.bitsolve.schemas.PuzzleType.FLIP;
import static dev.bitsolve.schemas.PuzzleType.LIGHTS_OUT;
import static dev.bitsolve.schemas.PuzzleType.SUDOKU;
import static dev.bitsolve.schemas.TaskName.CHECK;
import static dev.bitsolve.schemas.TaskName.COMPARE;
import static dev.bitsolve.schemas.TaskName.COUNT;
import static dev.bitsolve.schemas.TaskName.EXPLAIN;
import static dev.bitsolve.schemas.TaskName.GENERATE;
import static dev.bitsolve.schemas.TaskName.HINT;
import static dev.bitsolve.schemas.internal.JsonValue.require;
import static dev.bitsolve.schemas.internal.Refusals.badField;

import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.Choice;
import dev.bitsolve.schemas.Difficulty;
import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Neighbours;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Symmetry;
import dev.bitsolve.schemas.TaskName;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table of a request's fields, other than its id and boards. A new field is one line here. */
public final class RequestFields {
    private static final Map<String, Field<?>> BY_NAME = new LinkedHashMap<>();
    private static final List<String> HELD_APART = List.of("id", "board", "boards", "meta");
    private static final int MOST_NAMES = 100;
    private static final long MOST_LIMIT = 1_000_000_000;
    private static final String NAMES = "an array of at most " + MOST_NAMES + " names";
    private static final String DIGITS =
            "as many rows of strings as each row has strings, such as [[\"\",\"27\",...],...]";
    static final String SIZE_SHAPE =
            "[rows, columns], each from 1 to " + Limits.BOARD_SIDE + ", or the side of a Sudoku to generate";

    static final Field<PuzzleType> TYPE = choice("type", PuzzleType.values());
    static final Field<TaskName> TASK = choice("task", TaskName.values()).orElse(TaskName.SOLVE);
    static final Field<Selection> FIELDS = field("fields", NAMES, value -> Selection.of(names(value)));
    static final Field<List<Integer>> SIZE = field("size", SIZE_SHAPE, RequestFields::size);
    public static final Field<List<String>> METHODS = field("methods", NAMES, RequestFields::names)
            .forTasks(EXPLAIN, COMPARE, HINT)
            .orElse(List.of());

    static final Field<Neighbours> NEIGHBOURS =
            choice("neighbours", Neighbours.values()).forTypes(FLIP, LIGHTS_OUT).orElse(Neighbours.PLUS);
    static final Field<Boolean> WRAP = field("wrap", "true or false", JsonValue::isTrue)
            .forTypes(FLIP, LIGHTS_OUT)
            .orElse(false);

    static {
        // These are read only once the type is known, or together.
        field("target", "", value -> value).forTypes(FLIP, LIGHTS_OUT);
        SudokuRulesReader.NAMES.forEach(name -> field(name, "", value -> value).forTypes(SUDOKU));
    }

    /** For each cell a mask of digits, in which bit 0 is the digit 1. So are {@link #MARKS}. */
    public static final Field<List<Integer>> CANDIDATES =
            field("candidates", DIGITS, value -> masks("candidates", value)).forTypes(SUDOKU);

    public static final Field<List<Integer>> MARKS = field("marks", DIGITS, value -> masks("marks", value))
            .forTypes(SUDOKU)
            .forTasks(HINT, CHECK);
    public static final Field<Boolean> PARTIAL_MARKS = field("partialMarks", "true or false", JsonValue::isTrue)
            .forTypes(SUDOKU)
            .forTasks(HINT, CHECK)
            .orElse(false);
    public static final Field<Puzzle.Sudoku> ENTRIES = field(
                    "entries", "a board", value -> new BoardText("entries", value.held()).toSudoku())
            .forTypes(SUDOKU)
            .forTasks(HINT, CHECK);
    public static final Field<Long> LIMIT = field(
                    "limit", "a whole number from 1 to " + MOST_LIMIT, value -> value.whole(1, MOST_LIMIT))
            .forTasks(COUNT)
            .orElse(1000L);

    /** A number stands for its digits, so that a language with no 64-bit integers can send it as a string. */
    public static final Field<String> SEED = field(
                    "seed",
                    "a string, or a whole number that fits in 64 bits",
                    value -> value.held() instanceof String text ? text : Long.toString(value.whole()))
            .forTasks(GENERATE);

    public static final Field<Symmetry> SYMMETRY = choice("symmetry", Symmetry.values())
            .forTypes(SUDOKU)
            .forTasks(GENERATE)
            .orElse(Symmetry.ROTATE_180);
    public static final Field<Difficulty> DIFFICULTY =
            choice("difficulty", Difficulty.values()).forTypes(SUDOKU).forTasks(GENERATE);
    public static final Field<List<Double>> RATING = field(
                    "rating", "[least, most], such as [3.0, 4.4]", range(JsonValue::number))
            .forTypes(SUDOKU)
            .forTasks(GENERATE);
    public static final Field<List<Integer>> GIVENS = field(
                    "givens", "[least, most], such as [30, 36]", range(end -> (int) end.whole(0, Integer.MAX_VALUE)))
            .forTypes(SUDOKU)
            .forTasks(GENERATE);
    public static final Field<String> NEEDS = field(
                    "needs",
                    "the name of a technique",
                    value -> value.string().strip().toLowerCase(Locale.ROOT))
            .forTypes(SUDOKU)
            .forTasks(GENERATE);
    public static final Field<Integer> MOVES = field(
                    "moves", "a whole number from 0", value -> (int) value.whole(0, Integer.MAX_VALUE))
            .forTypes(FLIP, LIGHTS_OUT)
            .forTasks(GENERATE);

    private RequestFields() {}

    private static <T> Field<T> field(String name, String shape, Function<JsonValue, T> reader) {
        Field<T> field = new Field<>(name, shape, reader);
        BY_NAME.put(name, field);
        return field;
    }

    private static <C extends Choice> Field<C> choice(String name, C[] choices) {
        List<C> all = List.of(choices);
        return field(name, "", value -> value.choice(name, all));
    }

    static Collection<Field<?>> all() {
        return BY_NAME.values();
    }

    /** Null for a field that is not in the table; {@link InvalidRequestException} for one that no request has. */
    static @Nullable Field<?> named(String name) {
        Field<?> field = BY_NAME.get(name);
        if (field == null && !HELD_APART.contains(name)) {
            List<String> known = Stream.concat(HELD_APART.stream(), BY_NAME.keySet().stream())
                    .toList();
            throw new InvalidRequestException(
                    ErrorCodes.UNKNOWN_FIELD, "unknown field " + Refusals.withNearest(name, known));
        }
        return field;
    }

    private static List<String> names(JsonValue value) {
        List<String> names = value.list(JsonValue::string);
        require(names.size() <= MOST_NAMES);
        return names;
    }

    /** A side, or rows and columns. */
    private static List<Integer> size(JsonValue value) {
        Function<JsonValue, Integer> side = each -> (int) each.whole(1, Limits.BOARD_SIDE);
        if (value.held() instanceof List<?> pair) {
            require(pair.size() == 2);
            return value.list(side);
        }
        return List.of(side.apply(value));
    }

    private static <N extends Comparable<N>> Function<JsonValue, List<N>> range(Function<JsonValue, N> end) {
        return value -> {
            List<N> ends = value.list(end);
            require(ends.size() == 2 && ends.get(0).compareTo(ends.get(1)) <= 0);
            return ends;
        };
    }

    private static List<Integer> masks(String field, JsonValue value) {
        List<List<String>> rows = value.list(row -> row.list(JsonValue::string));
        int side = rows.size();
        require(side <= Limits.SUDOKU_SIDE && rows.stream().allMatch(row -> row.size() == side));
        return IntStream.range(0, side * side)
                .mapToObj(cell -> mask(field, rows.get(cell / side).get(cell % side), cell, side))
                .toList();
    }

    private static int mask(String field, String digits, int cell, int side) {
        int mask = digits.isEmpty() ? (1 << side) - 1 : 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = BoardText.SUDOKU_SYMBOLS.indexOf(Character.toUpperCase(digits.charAt(i)));
            if (digit < 1 || digit > side) {
                throw badField(field + " " + new Cell(cell / side, cell % side) + " is "
                        + InvalidRequestException.quote(digits) + "; the digits are 1 to "
                        + BoardText.SUDOKU_SYMBOLS.charAt(side));
            }
            mask |= 1 << (digit - 1);
        }
        return mask;
    }
}
