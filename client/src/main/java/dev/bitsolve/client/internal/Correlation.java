package dev.bitsolve.client.internal;

import dev.bitsolve.schemas.HeaderNames;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;

/**
 * One caller's correlation ids. The random prefix tells its replies from those of other callers and earlier runs on
 * the same topic, without parsing them. Immutable.
 *
 * <pre>
 * byte 0          8          16
 *      | prefix   | sequence |    both big-endian
 * </pre>
 */
public final class Correlation {
    /** What {@link #sequenceOf} gives for a record that answers someone else. */
    public static final long NOT_OURS = -1;

    private static final int BYTES = 2 * Long.BYTES;

    private final long prefix = new SecureRandom().nextLong();

    /** The value of the {@code kafka_correlationId} header for a sequence number of 0 or more. */
    public byte[] idOf(long sequence) {
        return ByteBuffer.allocate(BYTES).putLong(prefix).putLong(sequence).array();
    }

    /** The sequence number that a reply with these headers answers, or {@link #NOT_OURS}. */
    public long sequenceOf(Headers headers) {
        Header header = headers.lastHeader(HeaderNames.CORRELATION_ID);
        byte[] id = header == null ? null : header.value();
        if (id == null || id.length != BYTES) {
            return NOT_OURS;
        }
        ByteBuffer fields = ByteBuffer.wrap(id);
        return fields.getLong(0) == prefix ? Math.max(fields.getLong(Long.BYTES), NOT_OURS) : NOT_OURS;
    }
}
