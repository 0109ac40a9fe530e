package dev.bitsolve.files;

import static dev.bitsolve.files.Entries.badBoard;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.Cage;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.internal.BoardText;
import dev.bitsolve.schemas.internal.Json;
import dev.bitsolve.schemas.internal.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The JSON of f-puzzles. This reads its grid, and {@link FPuzzlesRules} the rest. A field that neither knows is refused. */
final class FPuzzles {
    private static final Set<String> NO_RULES = Set.of(
            "size",
            "grid",
            "title",
            "author",
            "ruleset",
            "solution",
            "successMessage",
            "disabledlogic",
            "truecandidatesoptions",
            "highlightConflicts");
    private static final Set<String> DRAWINGS =
            Set.of("line", "text", "circle", "rectangle", "cage", "fogofwar", "foglight");
    private static final Pattern GRID = Pattern.compile("\"grid\"\\s*+:\\s*+\\[\\s*+\\[\\s*+\\{");
    private static final int NO_REGION = -1;

    private final JsonValue puzzle;
    private final int side;
    private final List<JsonValue> cells = new ArrayList<>();
    private final SudokuRules.Builder rules = SudokuRules.builder();
    private final Set<String> unread = new TreeSet<>();

    private FPuzzles(JsonValue puzzle) {
        this.puzzle = puzzle;
        List<List<JsonValue>> rows =
                puzzle.field("grid").read("grid", "rows of cells", grid -> grid.list(row -> row.list(cell -> cell)));
        side = rows.size();
        if (side < 4 || side > Limits.SUDOKU_SIDE || rows.stream().anyMatch(row -> row.size() != side)) {
            throw badBoard("the grid must be square, with a side from 4 to " + Limits.SUDOKU_SIDE);
        }
        rows.forEach(cells::addAll);
    }

    /** Whether a JSON object has the grid of f-puzzles: rows of objects. */
    static boolean isIn(String json) {
        return GRID.matcher(json).find();
    }

    /** The puzzle, or throws an {@link InvalidRequestException}. */
    static Entry read(String file, long line, long lastLine, String json) {
        Map<String, ?> fields = Json.tryRead(json.getBytes(UTF_8), parser -> {
            parser.nextToken();
            return Json.readMessage(parser, name -> true);
        });
        if (fields == null) {
            throw new InvalidRequestException(ErrorCodes.NOT_JSON, "the puzzle is not well-formed JSON");
        }
        return new FPuzzles(new JsonValue(fields)).toEntry(file, line, lastLine);
    }

    private Entry toEntry(String file, long line, long lastLine) {
        int[] allowed = new int[side * side];
        String givens = puzzle.read(
                "each cell of grid", "an object whose digits are from 1 to " + side, all -> givens(allowed));
        int[] regions = puzzle.read("the region of a cell", "a number, or null", all -> regions());
        FPuzzlesRules reader = new FPuzzlesRules(puzzle, side, regions, allowed, rules);
        List<String> unknown = new ArrayList<>();
        puzzle.map(value -> value).forEach((name, value) -> {
            if (NO_RULES.contains(name) || isOff(value)) {
                return;
            }
            if (DRAWINGS.contains(name)) {
                unread.add(name);
            } else if (!value.read(
                    name, "as f-puzzles writes it, with cells on the grid", rule -> reader.add(name, rule))) {
                unknown.add(InvalidRequestException.quote(name));
            }
        });
        if (!unknown.isEmpty()) {
            throw FPuzzlesRules.cannotState(String.join(" and ", unknown.subList(0, Math.min(unknown.size(), 5))));
        }
        Request request = Request.sudoku(givens).withRules(rules.build());
        List<List<String>> candidates = candidates(allowed);
        String warning = unread.isEmpty()
                ? ""
                : "its drawings were not read (" + String.join(", ", unread)
                        + "); they may stand for rules that are given only in words";
        Request whole = candidates.isEmpty() ? request : request.withCandidates(candidates);
        return new Entry.Found(file, line, lastLine, whole, warning);
    }

    static boolean isOff(JsonValue value) {
        return !value.isPresent() || List.of(false, "", List.of()).contains(value.held());
    }

    private String givens(int[] allowed) {
        StringBuilder givens = new StringBuilder();
        for (int index = 0; index < allowed.length; index++) {
            JsonValue cell = cells.get(index);
            // A value that is not marked as given is a player's.
            boolean given = cell.field("given").isTrue() && !isOff(cell.field("value"));
            givens.append(BoardText.SUDOKU_SYMBOLS.charAt(given ? digit(cell.field("value")) : 0));
            List<Integer> marks = cell.field("givenPencilMarks").list(this::digit);
            allowed[index] = marks.isEmpty()
                    ? (1 << side) - 1
                    : marks.stream().mapToInt(digit -> 1 << (digit - 1)).reduce(0, (a, b) -> a | b);
            if (!isOff(cell.field("c")) || !isOff(cell.field("cArray"))) {
                unread.add("coloured cells");
            }
        }
        return givens.toString();
    }

    private int digit(JsonValue value) {
        return (int) new JsonValue(FPuzzlesRules.number(value)).whole(1, side);
    }

    /** A cell names its region only where that is not its box, and null takes it out of every region. */
    private int[] regions() {
        int[] boxes = SudokuRules.USUAL.regions(side);
        int[] regions = boxes.clone();
        Map<Integer, List<Cell>> members = new TreeMap<>();
        for (int cell = 0; cell < regions.length; cell++) {
            if (cells.get(cell).fields().containsKey("region")) {
                regions[cell] = cells.get(cell)
                        .field("region")
                        .optional(FPuzzlesRules::number)
                        .orElse(NO_REGION);
            }
            members.computeIfAbsent(regions[cell], region -> new ArrayList<>()).add(new Cell(cell / side, cell % side));
        }
        boolean whole = members.remove(NO_REGION) == null;
        members.forEach((region, own) -> {
            if (own.size() != side) {
                throw badBoard(
                        "the region at " + own.get(0) + " has " + Entries.count(own.size(), "cell") + ", not " + side);
            }
        });
        if (whole && !Arrays.equals(regions, boxes)) {
            List<Integer> numbers = List.copyOf(members.keySet());
            rules.regions(Arrays.stream(regions).map(numbers::indexOf).toArray());
        } else if (!whole || boxes[side - 1] == 0) {
            rules.boxes(1, side);
            members.values().stream()
                    .filter(own -> !whole)
                    .forEach(own -> rules.cage(new Cage(OptionalInt.empty(), own)));
        }
        return regions;
    }

    /** Empty if every cell may hold every digit. */
    private List<List<String>> candidates(int[] allowed) {
        int all = (1 << side) - 1;
        List<String> digits = new ArrayList<>();
        for (int mask : allowed) {
            if (mask == 0) {
                throw badBoard(
                        new Cell(digits.size() / side, digits.size() % side) + " is marked so that no digit fits it");
            }
            digits.add(IntStream.rangeClosed(1, side)
                    .filter(digit -> mask != all && (mask >> (digit - 1) & 1) != 0)
                    .mapToObj(digit -> BoardText.SUDOKU_SYMBOLS.substring(digit, digit + 1))
                    .collect(Collectors.joining()));
        }
        return digits.stream().allMatch(String::isEmpty)
                ? List.of()
                : IntStream.range(0, side)
                        .mapToObj(row -> digits.subList(row * side, (row + 1) * side))
                        .toList();
    }
}
