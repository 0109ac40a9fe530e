package dev.bitsolve.schemas;

import org.jspecify.annotations.Nullable;

/** A caller's name for a request: a JSON string or integer, echoed as given. */
public final class RequestId {
    private final String text;
    private final boolean numeric;

    RequestId(String text, boolean numeric) {
        if (text.length() > Limits.ID_CHARACTERS && text.codePointCount(0, text.length()) > Limits.ID_CHARACTERS) {
            throw new InvalidRequestException(
                    ErrorCodes.BAD_FIELD, "id is longer than " + Limits.ID_CHARACTERS + " characters");
        }
        this.text = text;
        this.numeric = numeric;
    }

    public static RequestId of(String text) {
        return new RequestId(text, false);
    }

    public static RequestId of(long number) {
        return new RequestId(Long.toString(number), true);
    }

    /** The string, or the integer's digits. */
    public String text() {
        return text;
    }

    public boolean isNumeric() {
        return numeric;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RequestId that && numeric == that.numeric && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
