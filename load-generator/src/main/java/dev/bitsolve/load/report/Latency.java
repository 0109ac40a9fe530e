package dev.bitsolve.load.report;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Objects;
import java.util.zip.DataFormatException;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** An immutable distribution of delays. It is recorded in microseconds and read in milliseconds, null if empty. */
@JsonPropertyOrder({"count", "p50", "p90", "p99", "p999", "max", "histogram"})
public final class Latency {
    public static final Latency NONE = new Latency(new Histogram(0));

    private final Histogram micros;

    /** Takes over the histogram, which nobody may change afterwards. */
    public Latency(Histogram micros) {
        this.micros = micros;
    }

    @JsonCreator
    static Latency decode(@JsonProperty("histogram") String base64) throws DataFormatException {
        return new Latency(Histogram.decodeFromCompressedByteBuffer(
                ByteBuffer.wrap(Base64.getDecoder().decode(base64)), 0));
    }

    /** HdrHistogram's compressed form, in Base64 as its own logs have it. */
    @JsonProperty("histogram")
    String encode() {
        ByteBuffer buffer = ByteBuffer.allocate(micros.getNeededByteBufferCapacity());
        int length = micros.encodeIntoCompressedByteBuffer(buffer);
        return Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), length));
    }

    @JsonProperty
    public long count() {
        return micros.getTotalCount();
    }

    @JsonProperty
    @Nullable
    Double p50() {
        return percentile(50);
    }

    @JsonProperty
    @Nullable
    Double p90() {
        return percentile(90);
    }

    @JsonProperty
    public @Nullable Double p99() {
        return percentile(99);
    }

    @JsonProperty
    @Nullable
    Double p999() {
        return percentile(99.9);
    }

    @JsonProperty
    @Nullable
    Double max() {
        return percentile(100);
    }

    @Nullable
    Double percentile(double percent) {
        return count() == 0 ? null : micros.getValueAtPercentile(percent) / 1000.0;
    }

    /** Whether there is a p99, and it is over the limit. */
    public boolean p99Exceeds(double millis) {
        return Objects.requireNonNullElse(p99(), 0.0) > millis;
    }

    Latency plus(Latency other) {
        if (count() == 0 || other.count() == 0) {
            return count() == 0 ? other : this;
        }
        Histogram sum = new Histogram(micros.getNumberOfSignificantValueDigits());
        sum.add(micros);
        sum.add(other.micros);
        return new Latency(sum);
    }
}
