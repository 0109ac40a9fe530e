package dev.bitsolve.benchmarks.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.ReplyReader;
import dev.bitsolve.schemas.ReplyTemplate;
import dev.bitsolve.schemas.ReplyWriter;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestReader;
import dev.bitsolve.schemas.RequestWriter;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One message through the codec, with Jackson's tree model for scale. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class CodecBenchmark {
    private final RequestReader requestReader = new RequestReader();
    private final RequestWriter requestWriter = new RequestWriter();
    private final ReplyReader replyReader = new ReplyReader();
    private final ReplyWriter replyWriter = new ReplyWriter();
    private final JsonMapper mapper = new JsonMapper();

    private final Request flip = Request.flip("bwwb", "bbwb", "bwwb", "bwww").withId("a1");
    private final Answer presses = new Answer.Presses(
            List.of(new Cell(0, 0), new Cell(0, 1), new Cell(1, 1), new Cell(3, 2)), "black", true, 4);
    private final Reply reply = Reply.to(flip, presses);
    private final ReplyTemplate template = new ReplyTemplate(PuzzleType.FLIP, presses);
    private final byte[] flipJson = requestWriter.write(flip);
    private final byte[] sudokuJson = requestWriter.write(
            Request.sudoku("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"));
    private final byte[] replyJson = replyWriter.write(reply);
    private final byte[] badJson = "{\"id\":\"a1\",\"type\":\"flip\",\"board\":\"bw/b\"}".getBytes(UTF_8);

    @Benchmark
    public Request readFlip() {
        return requestReader.read(flipJson);
    }

    @Benchmark
    public JsonNode readFlipAsTree() {
        return mapper.readTree(flipJson);
    }

    @Benchmark
    public Request readSudoku() {
        return requestReader.read(sudokuJson);
    }

    @Benchmark
    public Object refuse() {
        try {
            return requestReader.read(badJson);
        } catch (InvalidRequestException e) {
            return RequestReader.refusal(badJson, e.toProblem());
        }
    }

    @Benchmark
    public byte[] writeFlip() {
        return requestWriter.write(flip);
    }

    @Benchmark
    public byte[] writeReply() {
        return replyWriter.write(reply);
    }

    @Benchmark
    public byte[] fillTemplate() {
        return template.fill(flip.id(), replyWriter);
    }

    @Benchmark
    public Reply readReply() {
        return replyReader.read(replyJson);
    }
}
