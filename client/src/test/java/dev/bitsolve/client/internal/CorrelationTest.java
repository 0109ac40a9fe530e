package dev.bitsolve.client.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.schemas.HeaderNames;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorrelationTest {
    private final Correlation ours = new Correlation();

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 1L << 32, Long.MAX_VALUE})
    void ourIdGivesBackItsSequence(long sequence) {
        assertThat(ours.sequenceOf(carrying(ours.idOf(sequence)))).isEqualTo(sequence);
    }

    @Test
    void anythingElseIsNotOurs() {
        assertThat(Stream.of(
                        new RecordHeaders(),
                        carrying(null),
                        carrying(new byte[0]),
                        carrying(new Correlation().idOf(1)),
                        carrying(Arrays.copyOf(ours.idOf(1), 17)),
                        carrying(ours.idOf(-7))))
                .extracting(ours::sequenceOf)
                .containsOnly(Correlation.NOT_OURS);
    }

    private static Headers carrying(byte[] id) {
        return new RecordHeaders().add(HeaderNames.CORRELATION_ID, id);
    }
}
