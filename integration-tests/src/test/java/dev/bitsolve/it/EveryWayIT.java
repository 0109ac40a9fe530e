package dev.bitsolve.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.answers.LocalAsker;
import dev.bitsolve.cli.Bitsolve;
import dev.bitsolve.client.BitsolveClient;
import dev.bitsolve.client.CallOptions;
import dev.bitsolve.gateway.Gateway;
import dev.bitsolve.schemas.Asker;
import dev.bitsolve.schemas.BatchRequest;
import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestId;
import dev.bitsolve.schemas.SudokuRules;
import dev.bitsolve.schemas.TaskName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Walks every task by every kind of puzzle by every way in, and finds the same reply each way. */
class EveryWayIT {
    private static final String NINE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /** Each kind's rules, its size for {@code generate}, and two boards. */
    private static final List<String> KINDS = List.of(
            "'type':'flip' | [4,4] | bwwbbbwbbwwbbwww | bwbwwwwwbbwbbwwb",
            "'type':'flip','target':'bwb/wbw/bwb' | [3,3] | bbb/www/bbb | www/www/wwb",
            "'type':'lights-out' | [1,16] | 1110000000000011/ | 0100000000000000/",
            "'type':'lights-out','wrap':true,'neighbours':'king' | [3,4] | 1101/1101/1101 | 1000/0000/0000",
            "'type':'sudoku' | 9 | " + NINE + " | 55" + NINE.substring(2),
            "'type':'sudoku','fields':['unique','hint.nudge','steps.text','puzzle'] | 9 | " + NINE + " | ."
                    + NINE.substring(1),
            "'type':'sudoku' | 4 | 1.3434.2214..321 | 1...............",
            "'type':'sudoku' | 8 | 12345678" + ".".repeat(56) + " | 11" + ".".repeat(62),
            "'type':'sudoku','boxes':[1,5] | 5 | 123452345134512451..5.... | 12345" + ".".repeat(20),
            "'type':'sudoku','regions':'aaabacbbccdbcddd' | 4 | 1234............ | 1...............",
            "'type':'sudoku','diagonals':true | 4 | 1234....2....... | 1..............1",
            "'type':'sudoku','antiKing':true | 9 | " + NINE + " | 123456789" + ".".repeat(72),
            "'type':'sudoku','antiKnight':true | 6 | 123456" + ".".repeat(30) + " | 1" + ".".repeat(35),
            "'type':'sudoku','cages':[{'sum':3,'cells':[[0,1],[0,2]]}] | 4 | 4............... | .3..............",
            "'type':'sudoku','constraints':[{'kind':'thermo','cells':[[0,0],[0,1],[1,1]]}] | 4 | 1..4..2......... | 4...............",
            "'type':'sudoku','candidates':[['12','','',''],['','','',''],['','','',''],['','','','4']] | 4 | .23............. | 3...............");

    private final TestKafka kafka = new TestKafka(2);

    @TempDir
    private Path folder;

    @AfterEach
    void close() {
        kafka.close();
    }

    private static List<Request> requests() {
        List<Request> requests = new ArrayList<>();
        for (String kind : KINDS) {
            String[] parts = kind.split(" \\| ", -1);
            for (TaskName task : TaskName.values()) {
                for (int board = 2; board < parts.length; board++) {
                    String subject = task == TaskName.GENERATE
                            ? "'seed':" + board + ",'size':" + parts[1]
                            : "'board':'" + parts[board] + "'";
                    // An order has no board for candidates to belong to.
                    String rules = task == TaskName.GENERATE ? parts[0].replaceAll(",'candidates'.*", "") : parts[0];
                    String json = "{'id':%d,'task':'%s',%s,%s}".formatted(requests.size(), task, rules, subject);
                    requests.add(Request.parse(json.replace('\'', '"').getBytes(UTF_8)));
                }
            }
        }
        return requests;
    }

    @Test
    void everyWayGivesTheSameReplyOrRefusesOnPurpose() throws Exception {
        kafka.startWorker();
        List<Request> requests = requests();
        List<Reply> expected = new Answerer(Budget.FULL)
                .answer(requests).stream().map(each -> Reply.parse(each.json())).toList();
        for (int i = 0; i < requests.size(); i++) {
            Request request = requests.get(i);
            expected.get(i).problem().ifPresent(problem -> {
                assertThat(problem.code()).as("%s: %s", request, problem).isEqualTo(ErrorCodes.UNSUPPORTED);
                assertThat(mayBeRefused(request))
                        .as("%s may be refused", request)
                        .isTrue();
            });
        }
        assertThat(BatchRequest.split(requests, 10))
                .allMatch(batch ->
                        batch.requests().size() == 2 || batch.toRequest().task() == TaskName.GENERATE);

        Map<String, List<Reply>> ways = new LinkedHashMap<>();
        try (LocalAsker local = new LocalAsker(2)) {
            ways.put("local", singly(requests, local));
            ways.put("local, batched", batched(requests, local));
        }
        ways.put("a plain producer", singly(requests, new PlainProducer()));
        ways.put("a plain producer, batched", batched(requests, new PlainProducer()));
        try (BitsolveClient client = BitsolveClient.builder(kafka.bootstrapServers())
                .requestTopic(kafka.topics().requests())
                .replyTopic(kafka.topics().replies())
                .timeout(TestKafka.PATIENCE)
                .build()) {
            ways.put(
                    "client",
                    requests.stream().map(client::submit).toList().stream()
                            .map(CompletableFuture::join)
                            .toList());
            ways.put("client, batched", client.submitAll(requests).join());
            ways.put("client, bytes", singly(requests, client.asker(CallOptions.DEFAULT)));
        }
        try (Gateway gateway = GatewayIT.start(kafka)) {
            Asker http = request -> GatewayIT.ask(gateway.url(), "", new String(request, UTF_8))
                    .thenApply(response -> response.body().getBytes(UTF_8));
            ways.put("HTTP", singly(requests, http));
            ways.put("HTTP, batched", batched(requests, http));
        }
        Path file = Files.write(
                folder.resolve("requests.jsonl"),
                requests.stream().map(Request::toString).toList());
        ways.put("solve", command("solve", List.of(file.toString())));
        ways.put("submit", command("submit", kafka.flags(file.toString())));
        ways.put("submit, batched", command("submit", kafka.flags("--batch=10", file.toString())));

        ways.forEach((way, replies) -> assertThat(replies).as(way).containsExactlyElementsOf(expected));
    }

    /** Only a plain 9x9 Sudoku has methods to compare. */
    private static boolean mayBeRefused(Request request) {
        if (request.type() != PuzzleType.SUDOKU) {
            return !request.task().appliesTo(request.type());
        }
        return request.task() == TaskName.COMPARE
                && !(request.puzzle().rows() == 9 && request.rules().equals(SudokuRules.USUAL));
    }

    private static List<Reply> singly(List<Request> requests, Asker asker) {
        return asker.askEach(requests.stream().map(Request::toJson).toList()).stream()
                .map(reply -> Reply.parse(reply.join()))
                .toList();
    }

    private static List<Reply> batched(List<Request> requests, Asker asker) {
        List<BatchRequest> batches = BatchRequest.split(requests, 10);
        Iterator<Reply> replies = singly(
                        batches.stream()
                                .map(batch -> batch.toRequest()
                                        .withId(batch.requests().get(0).id()))
                                .toList(),
                        asker)
                .iterator();
        return batches.stream()
                .flatMap(batch -> batch.repliesTo(replies.next()).stream())
                .toList();
    }

    private List<Reply> command(String name, List<String> arguments) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Bitsolve.class.getName(),
                name,
                "--json"));
        command.addAll(arguments);
        return Finished.run(folder, command).out().stream()
                .map(line -> Reply.parse(line.getBytes(UTF_8)))
                .toList();
    }

    /** Sends records with no headers, and finds the replies by their ids. */
    private final class PlainProducer implements Asker {
        @Override
        public CompletableFuture<byte[]> ask(byte[] request) {
            return askEach(List.of(request)).get(0);
        }

        @Override
        public List<CompletableFuture<byte[]>> askEach(List<byte[]> requests) {
            int before = kafka.read(kafka.topics().replies()).size();
            // Ids recur from call to call, so each call has a key of its own.
            byte[] key = Integer.toString(before).getBytes(UTF_8);
            kafka.send(requests.stream()
                    .map(value -> new ProducerRecord<>(kafka.topics().requests(), key, value))
                    .toList());
            Map<RequestId, byte[]> replies =
                    kafka.awaitRecords(kafka.topics().replies(), before + requests.size()).stream()
                            .filter(record -> Arrays.equals(record.key(), key))
                            .collect(Collectors.toMap(
                                    record -> Reply.parse(record.value()).id(), record -> record.value()));
            return requests.stream()
                    .map(request -> CompletableFuture.completedFuture(
                            replies.get(Request.parse(request).id())))
                    .toList();
        }
    }
}
