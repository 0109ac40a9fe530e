package dev.bitsolve.it;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The load generator with a game's own requests, from a file and from a capture. */
class OwnTrafficIT {
    private static final String SUDOKU =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final List<String> REQUESTS =
            """
            {"id":1,"type":"sudoku","task":"hint","board":"@"}
            {"id":2,"type":"sudoku","task":"rate","board":"@"}
            {"id":3,"type":"sudoku","task":"check","board":"@","entries":"@"}
            {"id":4,"type":"sudoku","task":"count","limit":1,"board":"1..............."}
            {"id":5,"type":"sudoku","task":"generate","seed":1}
            {"id":6,"type":"sudoku","board":"................","cages":[{"sum":3,"cells":[[0,0],[0,1]]}]}
            {"id":7,"type":"sudoku","board":"@","diagonals":true}
            {"id":8,"type":"sudoku","boards":["@","12"]}
            {"id":9,"type":"lights-out","task":"hint","board":"010/111"}
            {"id":10,"type":"lights-out","task":"count","board":"010/111"}
            {"id":11,"type":"flip","board":"bwwbbbwbbwwbbwww","fields":["moves"]}
            {"id":12,"type":"sudoku","board":"@"}
            """.replace("@", SUDOKU).lines().toList();

    private final TestKafka kafka = new TestKafka(1);

    @TempDir
    private Path folder;

    @AfterEach
    void close() {
        kafka.close();
    }

    @Test
    void everyRequestIsSentAndALieInAnyPartThatCanBeCheckedIsCaught() throws IOException {
        Path file = Files.write(folder.resolve("requests"), REQUESTS);
        try (Impostor worker = new Impostor(
                kafka,
                (number, truth) -> List.of(
                        number < REQUESTS.size()
                                ? truth
                                : truth.replaceFirst("\"solution\":\"(.)(.)", "\"solution\":\"$2$1")))) {
            LoadRun honest = LoadRun.of(kafka, "--file=" + file);
            assertThat(honest.counts()).as(honest.printed()).containsExactly(12, 12, 0, 0, 0);
            assertThat(honest.number("/unproved")).isEqualTo(8);

            // The rating, the count, the killer, the batch and the plain one each hold a solution.
            assertThat(LoadRun.of(kafka, "--file=" + file).number("/wrong")).isEqualTo(5);
        }
    }

    @Test
    void aCaptureIsSentInTheOrderAndAtThePaceOfItsTimestampsWithItsKeysButNotItsAddress() throws IOException {
        String record =
                "{\"topic\":\"t\",\"partition\":0,\"offset\":0,\"ts\":%d,\"headers\":[\"kafka_replyTopic\",\"theirs\"],\"key\":%s,\"payload\":\"%s\"}";
        List<String> lines = List.of(
                record.formatted(1_700_000_010_000L, "\"ÿ\"", REQUESTS.get(0).replace("\"", "\\\"")),
                record.formatted(1_700_000_000_000L, "null", "not JSON"));
        Path capture = Files.write(folder.resolve("capture"), lines, ISO_8859_1);
        kafka.startWorker();

        LoadRun run = LoadRun.of(kafka, "--file=" + capture + " --speed=10");

        assertThat(run.counts()).as(run.printed()).containsExactly(2, 2, 0, 0, 0);
        assertThat(run.number("/seconds")).isGreaterThanOrEqualTo(1);
        assertThat(run.number("/kinds/invalid/answered")).isEqualTo(1);
        assertThat(kafka.read(kafka.topics().replies()))
                .extracting(ConsumerRecord::key)
                .containsExactlyInAnyOrder(null, new byte[] {-1});
    }

    @Test
    void aReportReplacesOnlyAnEarlierReport() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "mine");
        for (String flag : List.of("--json=", "--html=")) {
            assertThat(Invocation.of("load", kafka.flags(flag + notes)).refusal())
                    .contains("would replace");
            List<String> twice = kafka.flags("--send-only", "--count=1", "--mix=invalid", flag + folder.resolve(flag));
            assertThat(Invocation.of("load", twice).status()).isZero();
            assertThat(Invocation.of("load", twice).status()).isZero();
        }
        assertThat(notes).hasContent("mine");
    }
}
