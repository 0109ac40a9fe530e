package dev.bitsolve.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** A reply encoded once, for answers that recur: only the id is written for each request. Immutable. */
public final class ReplyTemplate {
    private static final byte[] ID_PREFIX = "{\"id\":".getBytes(UTF_8);

    private final Reply reply;
    private final byte[] withoutId;

    public ReplyTemplate(PuzzleType type, Answer answer) {
        this.reply = new Reply(null, type, answer, null);
        this.withoutId = new ReplyWriter().write(reply);
    }

    /** The same bytes that {@code writer} would give, which is asked only for an id that needs escaping. */
    public byte[] fill(@Nullable RequestId id, ReplyWriter writer) {
        if (id == null) {
            return withoutId.clone();
        }
        String text = id.text();
        int quote = id.isNumeric() ? 0 : 1;
        int idStart = ID_PREFIX.length + quote;
        int tail = idStart + text.length() + quote;
        byte[] json = new byte[tail + withoutId.length];
        System.arraycopy(ID_PREFIX, 0, json, 0, ID_PREFIX.length);
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next < ' ' || next > '~' || next == '"' || next == '\\') {
                return writer.write(new Reply(id, reply.type(), reply.answer(), null));
            }
            json[idStart + i] = (byte) next;
        }
        if (quote == 1) {
            json[idStart - 1] = '"';
            json[tail - 1] = '"';
        }
        System.arraycopy(withoutId, 0, json, tail, withoutId.length);
        json[tail] = ',';
        return json;
    }
}
