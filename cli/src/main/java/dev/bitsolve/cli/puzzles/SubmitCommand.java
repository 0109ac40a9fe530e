package dev.bitsolve.cli.puzzles;

import dev.bitsolve.client.BitsolveClient;
import dev.bitsolve.client.CallOptions;
import dev.bitsolve.client.Job;
import dev.bitsolve.command.Cluster;
import dev.bitsolve.command.KafkaOptions;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.files.PuzzleFiles;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.TaskName;
import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code bitsolve submit}. */
@Command(
        name = "submit",
        description = "Sends puzzles through Kafka and prints the replies in input order.",
        footer = {
            "  bitsolve submit puzzles.txt",
            "  bitsolve submit --bulk million.csv --out results.csv",
            "  bitsolve submit --task explain puzzle.sdk",
            "  bitsolve submit --json --bootstrap-servers kafka:9092 requests.jsonl > replies.jsonl"
        })
public final class SubmitCommand extends PuzzleCommand {

    @Option(names = "--json", description = "Print one reply a line.")
    private boolean json;

    @Option(
            names = "--task",
            paramLabel = "TASK",
            description =
                    "solve (default), explain, compare, hint, check, count or rate. A JSON request for more than solve, such as generate, keeps its own.")
    private TaskName task = TaskName.SOLVE;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Fail when no reply at all comes for this long. Default: 30s.")
    private Duration timeout = Duration.ofSeconds(30);

    @Option(
            names = "--batch",
            paramLabel = "N",
            description = "The most puzzles in one request; costly ones go in fewer. Default: 1000.")
    private int batch = 1000;

    @Option(names = "--bulk", description = "Send to the bulk topic, where a large job holds up no quick request.")
    private boolean bulk;

    @Option(
            names = "--group",
            paramLabel = "NAME",
            description = "The workers' group, looked at only to say why a reply is late. Default: bitsolve.")
    private String group = "bitsolve";

    @Mixin
    private ResultOptions results;

    @Mixin
    private PuzzleFiles files;

    @Mixin
    private KafkaOptions kafka;

    @Override
    public Integer call() {
        Style style = Style.of(json ? Style.Form.JSON : Style.Form.DRAWN, false, files);
        UnaryOperator<Request> asking = request ->
                task != TaskName.SOLVE && request.task() == TaskName.SOLVE ? request.withTask(task) : request;
        CallOptions options = CallOptions.builder()
                .bulk(bulk)
                .batchSize(fromOneTo(Limits.BATCH_BOARDS, "--batch", batch))
                .build();
        String advice = "check that a worker reads " + requestTopic() + " and may reply on "
                + kafka.topics().replies() + ", or raise --timeout";
        return results.run(style, files, asking, (written, out) -> {
            try (BitsolveClient client = connect();
                    Job job = client.job(options)) {
                JobAnswers answers = new JobAnswers(job, written, advice);
                int status = new Pipeline(streams, answers.source(), out).run(files, asking);
                answers.requireAllAnswered();
                return status;
            }
        });
    }

    private String requestTopic() {
        return bulk ? kafka.topics().bulkRequests() : kafka.topics().requests();
    }

    private BitsolveClient connect() {
        Map<String, String> properties = kafka.properties();
        Topics topics = kafka.topics();
        BitsolveClient.Builder builder = BitsolveClient.builder(String.valueOf(properties.get("bootstrap.servers")))
                .kafkaProperties(properties)
                .requestTopic(topics.requests())
                .bulkTopic(kafka.topics().bulkRequests())
                .workerGroup(group)
                .replyTopic(topics.replies());
        try {
            builder.timeout(timeout);
        } catch (IllegalArgumentException e) {
            throw wrongCall("--" + e.getMessage());
        }
        Cluster.require(properties, List.of(requestTopic(), topics.replies()));
        try {
            return builder.build();
        } catch (KafkaException e) {
            throw new Refusal("cannot connect to Kafka: " + Refusal.rootMessage(e), e);
        }
    }
}
