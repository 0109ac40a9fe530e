package dev.bitsolve.it;

import static dev.bitsolve.it.TestKafka.PATIENCE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bitsolve.broker.BrokerSettings;
import dev.bitsolve.broker.LocalBroker;
import dev.bitsolve.cli.Bitsolve;
import dev.bitsolve.command.Program;
import dev.bitsolve.gateway.Gateway;
import dev.bitsolve.gateway.GatewayCommand;
import dev.bitsolve.gateway.GatewayMain;
import dev.bitsolve.proof.Jvm;
import dev.bitsolve.schemas.HeaderNames;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.kafka.common.header.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The gateway in front of a real broker and a real worker. */
class GatewayIT {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final String FLIP = "{\"id\":1,\"type\":\"flip\",\"board\":\"bwwbbbwbbwwbbwww\"}";
    private static final String TRACE = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";

    @Test
    void bytesGoThroughKafkaUnchangedWithTheDeadlineAndTheTrace() {
        try (TestKafka kafka = new TestKafka(1);
                Gateway gateway = start(kafka)) {
            kafka.startWorker();
            long before = System.currentTimeMillis();
            HttpResponse<String> reply = ask(gateway.url(), "?timeout=2m", FLIP).join();

            assertThat(reply.statusCode()).isEqualTo(200);
            assertThat(reply.body().getBytes(UTF_8))
                    .isEqualTo(kafka.read(kafka.topics().replies()).get(0).value());
            var sent = kafka.read(kafka.topics().requests()).get(0);
            assertThat(sent.value()).asString(UTF_8).isEqualTo(FLIP);
            assertThat(text(sent.headers(), HeaderNames.TRACEPARENT)).isEqualTo(TRACE);
            assertThat(Long.parseLong(text(sent.headers(), HeaderNames.DEADLINE)) - 120_000)
                    .isBetween(before - 1000, System.currentTimeMillis());

            String largest = FLIP + " ".repeat((1 << 20) - FLIP.length());
            assertThat(ask(gateway.url(), "?bulk=true", largest).join().body()).contains("\"moves\":4");
            assertThat(kafka.read(kafka.topics().bulkRequests())).hasSize(1);
            assertThat(ask(gateway.url(), "", "").join().statusCode()).isEqualTo(400);

            kafka.awaitNoLag();
            await().atMost(PATIENCE)
                    .untilAsserted(() -> assertThat(
                                    get(gateway.url(), "/v1/status").body() + "\n")
                            .contains("\"deadLetters\":1")
                            .isEqualTo(Invocation.of("status", kafka.flags("--json", "--group=" + kafka.group()))
                                    .out()));
        }
    }

    @Test
    void loadChecksEveryReplyOverHttp() {
        try (TestKafka kafka = new TestKafka(2);
                Gateway gateway = start(kafka, "--max-waiting=50")) {
            kafka.startWorker();
            List<String> flags = List.of("--url=" + gateway.url(), "--count=300", "--mix=flip=8,sudoku=1,invalid=1");

            Invocation tooMany = Invocation.of("load", concat(flags, "--max-unanswered=100"));
            assertThat(tooMany.status()).as(tooMany.out() + tooMany.err()).isZero();
            assertThat(kafka.read(kafka.topics().requests())).hasSize(300);
            assertThat(Invocation.of("load", List.of("--url=" + gateway.url() + "/elsewhere"))
                            .refusal())
                    .contains("404");
        }
    }

    @Test
    void withNoWorkerACallTimesOutAndSaysWhy() {
        try (TestKafka kafka = new TestKafka(1);
                Gateway gateway = start(kafka)) {
            await().atMost(PATIENCE).untilAsserted(() -> {
                HttpResponse<String> late =
                        ask(gateway.url(), "?timeout=1s", FLIP).join();
                assertThat(late.statusCode()).isEqualTo(504);
                assertThat(late.body()).contains("\"code\":\"timeout\"", "the workers are absent");
            });
        }
    }

    @Test
    void sigtermLetsAWaitingCallFinish() throws Exception {
        int port = BrokerSettings.freePort();
        String url = "http://127.0.0.1:" + port;
        List<String> program = WorkerProcess.java(
                "-cp", System.getProperty("java.class.path"), Jvm.Tether.class.getName(), GatewayMain.class.getName());
        try (TestKafka kafka = new TestKafka(1);
                WorkerProcess gateway = new WorkerProcess(program, Map.of(), kafka.flags("--http-port=" + port))) {
            await().atMost(PATIENCE).until(() -> gateway.log().contains("Gateway ready"));
            CompletableFuture<HttpResponse<String>> waiting = ask(url, "", FLIP);
            kafka.awaitRecords(kafka.topics().requests(), 1);

            CompletableFuture<Void> ended = CompletableFuture.runAsync(gateway::terminate);
            await().atMost(PATIENCE).until(() -> refuses(url));
            kafka.startWorker();

            assertThat(waiting.join().statusCode()).isEqualTo(200);
            ended.join();
            assertThat(gateway.awaitExit()).as(gateway.log()).isZero();
        }
    }

    @Test
    void itOutlastsARestartOfTheBroker(@TempDir Path data) {
        int port = BrokerSettings.freePort();
        Map<String, String> settings = BrokerSettings.single(port, data);
        LocalBroker broker = LocalBroker.start(settings);
        try (TestKafka kafka = new TestKafka(1, Map.of("bootstrap.servers", "127.0.0.1:" + port));
                Gateway gateway = start(kafka)) {
            CompletableFuture<HttpResponse<String>> waiting = ask(gateway.url(), "?timeout=5m", FLIP);
            kafka.awaitRecords(kafka.topics().requests(), 1);

            broker.close();
            await().atMost(PATIENCE).until(() -> readiness(gateway) == 503);
            assertThat(ask(gateway.url(), "", FLIP).join().statusCode()).isEqualTo(503);
            assertThat(get(gateway.url(), "/v1/status").statusCode()).isEqualTo(503);

            broker = LocalBroker.start(settings);
            kafka.startWorker();
            await().atMost(PATIENCE).until(() -> readiness(gateway) == 200);
            assertThat(waiting.join().statusCode()).isEqualTo(200);
            assertThat(ask(gateway.url(), "", FLIP).join().statusCode()).isEqualTo(200);
        } finally {
            broker.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "worker"})
    void otherCommandsDoNotLoadTheServer(String command) throws Exception {
        List<String> program = WorkerProcess.java(
                "-verbose:class", "-cp", System.getProperty("java.class.path"), Bitsolve.class.getName());
        // Each gets as far as its own refusal.
        String wrong = command.equals("solve") ? "no-such-file" : "--threads=0";
        try (WorkerProcess process = new WorkerProcess(program, Map.of(), List.of(command, wrong))) {
            process.awaitExit();
            assertThat(process.log())
                    .contains("dev.bitsolve.command.Program")
                    .doesNotContain("] io.vertx", "] io.netty");
        }
    }

    static Gateway start(TestKafka kafka, String... more) {
        GatewayCommand command = new GatewayCommand();
        List<String> flags = concat(kafka.flags(more), "--http-port=0", "--group=" + kafka.group());
        Program.commandLine(command, Map.of()).parseArgs(flags.toArray(String[]::new));
        return command.start();
    }

    private static List<String> concat(List<String> flags, String... more) {
        return Stream.concat(flags.stream(), Stream.of(more)).toList();
    }

    static CompletableFuture<HttpResponse<String>> ask(String url, String query, String body) {
        return send(HttpRequest.newBuilder(URI.create(url + "/v1/ask" + query))
                .headers("Content-Type", "application/json", HeaderNames.TRACEPARENT, TRACE)
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private static HttpResponse<String> get(String url, String path) {
        return send(HttpRequest.newBuilder(URI.create(url + path))).join();
    }

    private static int readiness(Gateway gateway) {
        return get(gateway.url(), "/health/ready").statusCode();
    }

    private static boolean refuses(String url) {
        return send(HttpRequest.newBuilder(URI.create(url + "/health/live")))
                .handle((response, failure) -> failure != null)
                .join();
    }

    private static CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.timeout(Duration.ofMinutes(3)).build(), HttpResponse.BodyHandlers.ofString());
    }

    private static String text(Headers headers, String name) {
        return new String(headers.lastHeader(name).value(), UTF_8);
    }
}
