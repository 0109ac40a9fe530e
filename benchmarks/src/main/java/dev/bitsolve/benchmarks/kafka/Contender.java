package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Topics;
import dev.bitsolve.worker.WorkerCommand;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Something that turns requests into replies with one loop, in this process, until it is closed. */
interface Contender {
    AutoCloseable start(Testbed testbed, Topics topics) throws Exception;

    static Contender worker(String... flags) {
        return (testbed, topics) -> {
            List<String> arguments = testbed.flags(topics, flags);
            arguments.addAll(List.of("--group=" + topics.replies(), "--log-level=warn"));
            WorkerCommand command = new WorkerCommand();
            Program.commandLine(command, Map.of()).parseArgs(arguments.toArray(String[]::new));
            return command.start();
        };
    }

    /** The worker's own tuning, for the peers. */
    static Map<String, Object> tuning(Testbed testbed) {
        return new HashMap<>(Map.of(
                "bootstrap.servers",
                testbed.address(),
                "auto.offset.reset",
                "earliest",
                "max.poll.records",
                2000,
                "fetch.max.bytes",
                8 << 20,
                "receive.buffer.bytes",
                -1,
                "send.buffer.bytes",
                -1,
                "batch.size",
                256 << 10,
                "linger.ms",
                2));
    }
}
