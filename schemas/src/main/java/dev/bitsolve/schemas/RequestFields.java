package dev.bitsolve.schemas;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.sym.PropertyNameMatcher;
import tools.jackson.core.util.Named;

/** Reads the fields of one request object and checks them against each other. Reused from request to request. */
final class RequestFields {
    private enum Field {
        ID,
        TYPE,
        BOARD,
        TASK,
        METHODS,
        TARGET,
        NEIGHBOURS,
        WRAP,
        META;

        @SuppressWarnings("EnumOrdinal") // A position in a mask that never leaves this class.
        int bit() {
            return 1 << ordinal();
        }

        String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final Field[] FIELDS = Field.values();
    private static final List<String> KEYS = Stream.of(FIELDS).map(Field::key).toList();
    private static final PropertyNameMatcher MATCHER =
            Json.WIRE.constructNameMatcher(KEYS.stream().map(Named::fromString).toList(), false);
    private static final List<Field> FLIP_ONLY = List.of(Field.TARGET, Field.NEIGHBOURS, Field.WRAP);
    private static final int MOST_METHODS = 100;

    private final BoardText board = new BoardText("board");
    private final BoardText targetBoard = new BoardText("target");

    Request read(JsonParser json) {
        requireObject(json.nextToken());
        RequestId id = null;
        PuzzleType type = null;
        Task task = Task.SOLVE;
        List<String> methods = List.of();
        String targetName = null;
        Neighbours neighbours = Neighbours.PLUS;
        boolean wrap = false;
        int seen = 0;
        int given = 0;
        for (Field field = nextField(json); field != null; field = nextField(json)) {
            if ((seen & field.bit()) != 0) {
                throw new InvalidRequestException(ErrorCodes.REPEATED_FIELD, field.key() + " is given twice");
            }
            seen |= field.bit();
            if (json.nextToken() == JsonToken.VALUE_NULL) {
                continue;
            }
            given |= field.bit();
            switch (field) {
                case ID -> id = id(json);
                case TYPE -> type = choice(json, field, PuzzleType.ALL);
                case BOARD -> board.read(json);
                case TASK -> task = choice(json, field, Task.ALL);
                case METHODS -> methods = methods(json);
                case TARGET -> {
                    targetName = json.hasToken(JsonToken.VALUE_STRING) ? json.getString() : null;
                    targetBoard.read(json);
                }
                case NEIGHBOURS -> neighbours = choice(json, field, Neighbours.ALL);
                case WRAP -> wrap = wrap(json);
                case META -> json.skipChildren();
            }
        }
        if (type == null) {
            throw new InvalidRequestException(ErrorCodes.MISSING_FIELD, "type is missing: flip, lights-out or sudoku");
        }
        if ((given & Field.BOARD.bit()) == 0) {
            throw new InvalidRequestException(ErrorCodes.MISSING_FIELD, "board is missing");
        }
        if (task == Task.SOLVE && !methods.isEmpty()) {
            throw badField("methods is for the tasks explain and compare, not solve");
        }
        if (type == PuzzleType.SUDOKU) {
            return new Request(id, sudoku(given), task, methods);
        }
        Target target =
                (given & Field.TARGET.bit()) == 0 ? Target.Named.of(type).get(0) : target(type, targetName);
        return new Request(id, new Puzzle.Flip(type, board.toBitBoard(type), target, neighbours, wrap), task, methods);
    }

    private static void requireObject(@Nullable JsonToken first) {
        if (first == null) {
            throw new InvalidRequestException(ErrorCodes.EMPTY, "the record's value is empty");
        }
        if (first != JsonToken.START_OBJECT) {
            throw new InvalidRequestException(
                    ErrorCodes.NOT_AN_OBJECT,
                    "a request is one JSON object, such as {\"type\":\"flip\",\"board\":...}");
        }
    }

    private static @Nullable Field nextField(JsonParser json) {
        int match = json.nextNameMatch(MATCHER);
        if (match >= 0) {
            return FIELDS[match];
        }
        if (match == PropertyNameMatcher.MATCH_END_OBJECT) {
            return null;
        }
        if (match == PropertyNameMatcher.MATCH_UNKNOWN_NAME) {
            throw new InvalidRequestException(
                    ErrorCodes.UNKNOWN_FIELD,
                    "unknown field " + InvalidRequestException.quote(json.currentName()) + "; the fields are "
                            + String.join(", ", KEYS));
        }
        throw new InvalidRequestException(ErrorCodes.NOT_JSON, "the object is not closed");
    }

    private Puzzle.Sudoku sudoku(int given) {
        for (Field field : FLIP_ONLY) {
            if ((given & field.bit()) != 0) {
                throw InvalidRequestException.notForSudoku(field.key());
            }
        }
        return board.toSudoku();
    }

    private Target target(PuzzleType type, @Nullable String name) {
        if (name != null) {
            Target named = Choice.named(name, Target.Named.of(type));
            if (named != null) {
                return named;
            }
            boolean word = name.chars().allMatch(Character::isLetter)
                    && !name.chars().allMatch(c -> BitBoard.letters(type).indexOf(Character.toLowerCase(c)) >= 0);
            if (word) {
                throw InvalidRequestException.notAChoice("target", name, Target.Named.of(type));
            }
        }
        return targetBoard.toBitBoard(type);
    }

    private static RequestId id(JsonParser json) {
        RequestId id = Json.readId(json);
        if (id == null) {
            throw badField("id must be a string or an integer");
        }
        return id;
    }

    private static <C extends Choice> C choice(JsonParser json, Field field, List<C> choices) {
        C choice = json.hasToken(JsonToken.VALUE_STRING) ? Choice.named(json.getString(), choices) : null;
        if (choice == null) {
            throw InvalidRequestException.notAChoice(field.key(), json.getString(), choices);
        }
        return choice;
    }

    private static List<String> methods(JsonParser json) {
        List<String> names = new ArrayList<>();
        boolean array = json.hasToken(JsonToken.START_ARRAY);
        while (array && json.nextToken() == JsonToken.VALUE_STRING && names.size() < MOST_METHODS) {
            names.add(json.getString());
        }
        if (!json.hasToken(JsonToken.END_ARRAY)) {
            throw badField("methods must be an array of at most " + MOST_METHODS + " names");
        }
        return names;
    }

    private static boolean wrap(JsonParser json) {
        if (!json.currentToken().isBoolean()) {
            throw badField("wrap must be true or false");
        }
        return json.getBooleanValue();
    }

    private static InvalidRequestException badField(String message) {
        return new InvalidRequestException(ErrorCodes.BAD_FIELD, message);
    }
}
