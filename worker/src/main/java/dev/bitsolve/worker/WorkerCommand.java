package dev.bitsolve.worker;

import dev.bitsolve.command.KafkaOptions;
import dev.bitsolve.command.StopSignal;
import dev.bitsolve.worker.kafka.Clients;
import dev.bitsolve.worker.support.Engine;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code bitsolve worker}. */
@Command(
        name = "worker",
        description = "Answers requests until stopped. A new group starts at the oldest request.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  bitsolve worker --bootstrap-servers kafka:9092 --threads 4 --http-port 8080",
            "  bitsolve worker --guarantee exactly-once --kafka-config client.properties",
            "  bitsolve worker --lanes slow -X group.protocol=consumer"
        })
public class WorkerCommand implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(WorkerCommand.class);

    @Mixin
    private WorkerOptions options;

    @Mixin
    private KafkaOptions kafka;

    /** Starts a worker as the parsed flags say. */
    public Worker start() {
        return start(new Engine(), UnaryOperator.identity());
    }

    Worker start(Engine engine, UnaryOperator<Clients> wrap) {
        return Worker.start(options, options.settings(kafka.properties(), kafka.topics(), engine), wrap);
    }

    @Override
    public void run() {
        Worker worker = start();
        try (StopSignal signal = StopSignal.calls(worker::stop, Worker.STOP_TIMEOUT.plusSeconds(1));
                worker) {
            if (worker.awaitReady()) {
                LOG.info("Worker ready");
            }
            worker.awaitStop();
        }
        LOG.info("Stopped");
    }
}
