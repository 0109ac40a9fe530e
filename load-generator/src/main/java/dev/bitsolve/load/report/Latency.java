package dev.bitsolve.load.report;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.DataFormatException;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** An immutable distribution of delays. It is recorded in microseconds and read in milliseconds, null if empty. */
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

    /** The usual percentiles, and HdrHistogram's compressed form, in Base64 as its own logs have it. */
    @JsonValue
    Map<String, @Nullable Object> encode() {
        ByteBuffer buffer = ByteBuffer.allocate(micros.getNeededByteBufferCapacity());
        int length = micros.encodeIntoCompressedByteBuffer(buffer);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(Map.of("count", count()));
        fields.put("p50", percentile(50));
        fields.put("p90", percentile(90));
        fields.put("p99", percentile(99));
        fields.put("p999", percentile(99.9));
        fields.put("max", percentile(100));
        fields.put("histogram", Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), length)));
        return fields;
    }

    public long count() {
        return micros.getTotalCount();
    }

    public @Nullable Double p99() {
        return percentile(99);
    }

    String shown(double percent) {
        return Figures.millis(percentile(percent));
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
