package dev.bitsolve.schemas;

import static dev.bitsolve.schemas.internal.Refusals.badField;

/**
 * A caller's name for a request: a JSON string or integer, echoed as given.
 *
 * @param text the string, or the digits of an integer of any length
 */
public record RequestId(String text, boolean isNumeric) {
    public RequestId {
        if (isNumeric && !isInteger(text)) {
            throw badField("id must be a string or an integer");
        }
        if (text.length() > Limits.ID_CHARACTERS && text.codePointCount(0, text.length()) > Limits.ID_CHARACTERS) {
            throw badField("id is longer than " + Limits.ID_CHARACTERS + " characters");
        }
    }

    public static RequestId of(String text) {
        return new RequestId(text, false);
    }

    public static RequestId of(long number) {
        return new RequestId(Long.toString(number), true);
    }

    public static RequestId ofDigits(String digits) {
        return new RequestId(digits, true);
    }

    static RequestId ofJson(Object value) {
        return value instanceof RequestId id ? id : new RequestId(value.toString(), !(value instanceof String));
    }

    private static boolean isInteger(String digits) {
        boolean integer = !digits.isEmpty() && !digits.equals("-");
        for (int i = digits.startsWith("-") ? 1 : 0; i < digits.length(); i++) {
            integer &= digits.charAt(i) >= '0' && digits.charAt(i) <= '9';
        }
        return integer;
    }

    @Override
    public String toString() {
        return text;
    }
}
