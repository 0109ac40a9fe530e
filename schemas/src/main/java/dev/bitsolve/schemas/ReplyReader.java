package dev.bitsolve.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** Turns a record's value into a {@link Reply}, skipping fields that a later version may add. One per thread. */
public final class ReplyReader {
    private final RecordParser parser = new RecordParser();

    /** Throws {@link IllegalArgumentException} for a value that is not a reply. */
    public Reply read(byte @Nullable [] value) {
        Reply reply = value == null ? null : parser.tryRead(value, json -> new ReplyFields(json).read());
        if (reply == null) {
            throw new IllegalArgumentException("not a bitsolve reply: "
                    + (value == null ? "no value" : InvalidRequestException.quote(new String(value, UTF_8))));
        }
        return reply;
    }
}
