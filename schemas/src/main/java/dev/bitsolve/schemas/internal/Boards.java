package dev.bitsolve.schemas.internal;

import static dev.bitsolve.schemas.internal.Refusals.badField;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.PuzzleType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The field {@code board} or {@code boards} of a request.
 *
 * @param each a {@link BitBoard} or a board's JSON value; none for {@code generate}
 */
public record Boards(List<@Nullable Object> each, boolean batch) {
    public static Boards one(@Nullable Object board) {
        return new Boards(Collections.singletonList(board), false);
    }

    /** From the values of the two fields. */
    public static Boards read(@Nullable Object board, @Nullable Object boards) {
        if (boards == null) {
            return board == null ? new Boards(List.of(), false) : one(board);
        }
        if (board != null) {
            throw badField("boards takes the place of board; give one of the two");
        }
        if (!(boards instanceof List<?> list) || list.isEmpty()) {
            throw badField("boards must be an array of 1 to " + Limits.BATCH_BOARDS + " boards");
        }
        if (list.size() > Limits.BATCH_BOARDS) {
            throw new InvalidRequestException(
                    ErrorCodes.TOO_LARGE, "boards holds more than " + Limits.BATCH_BOARDS + "; send several batches");
        }
        return new Boards(new ArrayList<>(list), true);
    }

    public boolean isOne() {
        return !batch && !each.isEmpty();
    }

    public void writeTo(Map<String, Object> fields, PuzzleType type) {
        if (batch) {
            fields.put("boards", each.stream().map(board -> jsonOf(board, type)).toList());
        } else if (isOne()) {
            fields.put("board", Objects.requireNonNullElse(jsonOf(each.get(0), type), List.of()));
        }
    }

    private @Nullable Object jsonOf(@Nullable Object board, PuzzleType type) {
        if (!(board instanceof BitBoard bits)) {
            return board;
        }
        // One string is shorter and quicker to read than four, and 16 cells mean 4x4.
        return batch && bits.rows() == 4 && bits.columns() == 4
                ? String.join("", bits.toRows(type))
                : bits.toRows(type);
    }

    /** The one board, if it is a string that JSON holds with no escape. */
    public @Nullable String plainText() {
        if (!(isOne() && each.get(0) instanceof String cells)) {
            return null;
        }
        int outside = 0;
        for (byte cell : cells.getBytes(UTF_8)) {
            outside |= (cell - '.') | ('Z' - cell);
        }
        return outside >= 0 ? cells : null;
    }
}
