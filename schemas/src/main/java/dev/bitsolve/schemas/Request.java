package dev.bitsolve.schemas;

import static dev.bitsolve.schemas.internal.Refusals.badField;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.internal.BoardText;
import dev.bitsolve.schemas.internal.Boards;
import dev.bitsolve.schemas.internal.Json;
import dev.bitsolve.schemas.internal.Options;
import dev.bitsolve.schemas.internal.RequestFields;
import dev.bitsolve.schemas.internal.RequestReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one record asks: any task, under any rules, of one board or of a batch. Immutable.
 *
 * <p>The factories take boards as the wire does, and throw {@link InvalidRequestException} for a malformed one. Whether
 * the other fields suit each other is judged by the worker, or by {@link #checked}.
 */
public final class Request {
    private final @Nullable RequestId id;
    private final Options options;
    private final Boards boards;

    /** A cache of the first board's puzzle. Puzzles are immutable, so a race does no harm. */
    private @Nullable Puzzle first;

    Request(@Nullable RequestId id, Options options, Boards boards) {
        this.id = id;
        this.options = options;
        this.boards = boards;
    }

    public static Request of(Puzzle puzzle) {
        Object board = puzzle instanceof Puzzle.Flip flip ? flip.board() : ((Puzzle.Sudoku) puzzle).cells();
        Request request = new Request(null, Options.of(puzzle), Boards.one(board));
        request.first = puzzle;
        return request;
    }

    /** From the protocol's fields. A value is a string, a boolean, a number, or a list or map of values; null is absent. */
    public static Request of(Map<String, ? extends @Nullable Object> fields) {
        Map<String, Object> rest = new LinkedHashMap<>(fields);
        rest.values().removeIf(Objects::isNull);
        Object id = rest.remove("id");
        Boards boards = Boards.read(rest.remove("board"), rest.remove("boards"));
        return new Request(id == null ? null : RequestId.ofJson(id), new Options(rest), boards);
    }

    /** Rows of {@code b} and {@code w}, or one string that holds them all. */
    public static Request flip(String... rows) {
        return lights(PuzzleType.FLIP, rows);
    }

    /** Rows of {@code 1} and {@code 0}, or one string that holds them all. */
    public static Request lightsOut(String... rows) {
        return lights(PuzzleType.LIGHTS_OUT, rows);
    }

    private static Request lights(PuzzleType type, String... rows) {
        return of(Puzzle.Flip.of(type, new BoardText("board", BoardText.json(rows)).toBitBoard(type, null)));
    }

    /** Rows of digits with {@code .} or {@code 0} for blanks, or one string that holds them all. */
    public static Request sudoku(String... rows) {
        return of(new BoardText("board", BoardText.json(rows)).toSudoku());
    }

    /** An order for a new puzzle. The same seed and options give the same puzzle, within one release. */
    public static Request generate(PuzzleType type, long seed) {
        return of(Json.object("type", type.wireName(), "task", TaskName.GENERATE.wireName(), "seed", seed));
    }

    /** The same with any text for a seed, such as a date. */
    public static Request generate(PuzzleType type, String seed) {
        return of(Json.object("type", type.wireName(), "task", TaskName.GENERATE.wireName(), "seed", seed));
    }

    /** Reads a record's value as a worker does. Throws {@link InvalidRequestException} and nothing else. */
    public static Request parse(byte @Nullable [] value) {
        return of(RequestReader.fieldsOf(value)).checked();
    }

    /** This request, unless it is malformed. A batch's boards are checked only by {@link #puzzle(int)}. */
    public Request checked() {
        options.check(!boards.each().isEmpty());
        if (!isBatch() && puzzle() instanceof Puzzle.Sudoku sudoku) {
            rules().requireFit(sudoku.side());
        }
        return this;
    }

    public Request withId(String id) {
        return withId(RequestId.of(id));
    }

    public Request withId(long id) {
        return withId(RequestId.of(id));
    }

    public Request withId(@Nullable RequestId id) {
        Request named = new Request(id, options, boards);
        named.first = first;
        return named;
    }

    public Request withTask(TaskName task) {
        return with("task", task == TaskName.SOLVE ? null : task.wireName());
    }

    /** Asks for the steps, using only these Sudoku techniques if any are named. */
    public Request explain(String... techniques) {
        return withTask(TaskName.EXPLAIN).with("methods", techniques.length == 0 ? null : List.of(techniques));
    }

    /** Asks for the step counts of these methods, or of the usual ones if none is named. */
    public Request compare(String... methodNames) {
        return explain(methodNames).withTask(TaskName.COMPARE);
    }

    public Request withTarget(Target target) {
        Puzzle.Flip flip = asFlip("target");
        Options aimed = Options.of(new Puzzle.Flip(flip.type(), flip.board(), target, flip.neighbours(), flip.wrap()));
        return with("target", aimed.given().get("target"));
    }

    public Request withNeighbours(Neighbours neighbours) {
        asFlip("neighbours");
        return with("neighbours", neighbours == Neighbours.PLUS ? null : neighbours.wireName());
    }

    public Request withWrap(boolean wrap) {
        asFlip("wrap");
        return with("wrap", wrap ? true : null);
    }

    private Puzzle.Flip asFlip(String field) {
        if (puzzle() instanceof Puzzle.Flip flip) {
            return flip;
        }
        throw badField(field + " is for flip and lights-out, not sudoku");
    }

    /** Adds a variant's rules. Of a rule that is given again, the later stands. */
    public Request withRules(SudokuRules rules) {
        Map<String, Object> given = new LinkedHashMap<>(options.given());
        given.putAll(rules.fields());
        return new Request(id, new Options(given), boards);
    }

    /** The digits that the puzzle itself allows, by row and column. An empty string allows all. */
    public Request withCandidates(List<List<String>> rows) {
        return with("candidates", rows.stream().map(List::copyOf).toList());
    }

    /** The reply is to hold only these fields, such as {@code moves} or {@code hint.nudge}, and those that always come. */
    public Request withFields(String... names) {
        return with("fields", List.of(names));
    }

    /** Sets any field of the protocol, to a value as {@link #of(Map)} takes it. */
    public Request with(String field, @Nullable Object value) {
        if (field.equals("id") || field.equals("board") || field.equals("boards")) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>(toMap());
            fields.put(field, value);
            return of(fields);
        }
        return new Request(id, options.with(field, value), boards);
    }

    /** A request for each board, with the same id and options. */
    public List<Request> singles() {
        return !isBatch()
                ? List.of(this)
                : boards.each().stream()
                        .map(board -> new Request(id, options, Boards.one(board)))
                        .toList();
    }

    Boards boards() {
        return boards;
    }

    public @Nullable RequestId id() {
        return id;
    }

    public PuzzleType type() {
        return options.type();
    }

    public TaskName task() {
        return options.task();
    }

    /** What {@code explain} or {@code hint} may use, or {@code compare} runs; empty for the default. */
    public List<String> methods() {
        return options.get(RequestFields.METHODS);
    }

    /** For flip and Lights Out, {@link SudokuRules#USUAL}. */
    public SudokuRules rules() {
        return options.rules();
    }

    /** All but the id and the boards. Not API: its type may change in any release. */
    public Options options() {
        return options;
    }

    public boolean isBatch() {
        return boards.batch();
    }

    /** 1 unless this is a batch. */
    public int boardCount() {
        return Math.max(1, boards.each().size());
    }

    /** The only or first board's puzzle. For {@code generate}, a blank one of the size to make. */
    public Puzzle puzzle() {
        Puzzle known = first;
        if (known == null) {
            known = options.puzzleOf(
                    boards.each().isEmpty()
                            ? options.blankBoard()
                            : boards.each().get(0));
            first = known;
        }
        return known;
    }

    /** Throws {@link InvalidRequestException} for a bad board. */
    public Puzzle puzzle(int board) {
        return board == 0 ? puzzle() : options.puzzleOf(boards.each().get(board));
    }

    /** The protocol's fields, as {@link #of(Map)} takes them. */
    public Map<String, Object> toMap() {
        Map<String, Object> fields = new LinkedHashMap<>();
        if (id != null) {
            fields.put("id", id);
        }
        fields.put("type", type().wireName());
        boards.writeTo(fields, type());
        options.given().forEach(fields::putIfAbsent);
        return fields;
    }

    /** The record's value. */
    public byte[] toJson() {
        // A file of Sudokus is millions of such requests, and an easy one is solved faster than Jackson writes it.
        String cells = id == null && options.given().size() == 1 ? boards.plainText() : null;
        if (cells != null) {
            return ("{\"type\":\"" + type().wireName() + "\",\"board\":\"" + cells + "\"}").getBytes(ISO_8859_1);
        }
        return Json.write(toMap());
    }

    /** Requests are equal if they are written with the same fields and values. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Request that && toMap().equals(that.toMap());
    }

    @Override
    public int hashCode() {
        return toMap().hashCode();
    }

    /** The request as JSON. */
    @Override
    public String toString() {
        return new String(toJson(), UTF_8);
    }
}
