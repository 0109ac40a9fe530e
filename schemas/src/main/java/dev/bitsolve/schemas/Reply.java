package dev.bitsolve.schemas;

import org.jspecify.annotations.Nullable;

/**
 * What a worker says of one request.
 *
 * @param type null when the request's type could not be read
 * @param working what {@code explain} or {@code compare} adds to the answer
 */
public record Reply(
        @Nullable RequestId id,
        @Nullable PuzzleType type,
        Answer answer,
        @Nullable Working working) {
    public static Reply to(Request request, Answer answer) {
        return to(request, answer, null);
    }

    public static Reply to(Request request, Answer answer, @Nullable Working working) {
        return new Reply(request.id(), request.puzzle().type(), answer, working);
    }

    public Status status() {
        return answer.status();
    }
}
