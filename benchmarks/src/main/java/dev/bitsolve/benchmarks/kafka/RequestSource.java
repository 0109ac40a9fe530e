package dev.bitsolve.benchmarks.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.engine.internal.flip.FlipGenerator;
import dev.bitsolve.schemas.BatchRequest;
import dev.bitsolve.schemas.BitBoard;
import dev.bitsolve.schemas.HeaderNames;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Topics;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Seeded requests, each with its number as its id: single or in batches, bare or as a real caller sends them. */
final class RequestSource {
    private final SplittableRandom random = new SplittableRandom(1);
    private final IntFunction<Puzzle> puzzles;
    private int puzzlesEach = 1;
    private boolean fromCaller;
    private @Nullable List<String> fields;

    private RequestSource(IntFunction<Puzzle> puzzles) {
        this.puzzles = puzzles;
    }

    /** 4x4 boards, every other one solvable. */
    static RequestSource flips() {
        FlipGenerator boards = new FlipGenerator(1);
        return new RequestSource(i -> Puzzle.Flip.of(
                PuzzleType.FLIP, BitBoard.of(4, 4, i % 2 == 0 ? boards.solvable4x4() : boards.impossible4x4())));
    }

    /** These puzzles, over and over. */
    static RequestSource sudokus(List<String> puzzles) {
        return new RequestSource(i -> new Puzzle.Sudoku(puzzles.get(i % puzzles.size())));
    }

    /** All-on 39x39 boards, which take a loop seconds each. */
    static RequestSource costly() {
        Puzzle allOn = Request.lightsOut(("1".repeat(39) + "/").repeat(39)).puzzle();
        return new RequestSource(i -> allOn);
    }

    RequestSource inBatchesOf(int size) {
        puzzlesEach = size;
        return this;
    }

    /** Adds a key and three headers: a correlation id, the reply topic and a trace that is not sampled. */
    RequestSource fromCaller() {
        fromCaller = true;
        return this;
    }

    RequestSource withFields(String... names) {
        fields = List.of(names);
        return this;
    }

    int puzzlesEach() {
        return puzzlesEach;
    }

    byte[] value(int number) {

        List<Request> requests = IntStream.range(number * puzzlesEach, (number + 1) * puzzlesEach)
                .mapToObj(i -> Request.of(puzzles.apply(i)))
                .toList();
        return (puzzlesEach == 1 ? requests.get(0) : BatchRequest.of(requests).toRequest())
                .with("fields", fields)
                .withId("r" + number)
                .toJson();
    }

    /** A record for the request topic, spread evenly over its partitions. */
    ProducerRecord<byte[], byte[]> record(Topics topics, int number) {
        byte[] key = fromCaller ? ("player-" + random.nextInt(100_000)).getBytes(UTF_8) : null;
        var record = new ProducerRecord<>(topics.requests(), number % Testbed.PARTITIONS, key, value(number));
        if (fromCaller) {
            byte[] id = ByteBuffer.allocate(16)
                    .putLong(random.nextLong())
                    .putLong(number)
                    .array();
            HexFormat hex = HexFormat.of();

            String trace = "00-" + hex.formatHex(id) + "-" + hex.toHexDigits(random.nextLong()) + "-00";
            record.headers()
                    .add(HeaderNames.CORRELATION_ID, id)
                    .add(HeaderNames.REPLY_TOPIC, topics.replies().getBytes(UTF_8))
                    .add(HeaderNames.TRACEPARENT, trace.getBytes(UTF_8));
        }
        return record;
    }
}
