package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Topics;
import dev.bitsolve.worker.WorkerCommand;
import java.util.List;
import java.util.Map;

/** Something that turns requests into replies with one loop, in this process, until it is closed. */
interface Contender {
    AutoCloseable start(Testbed testbed, Topics topics) throws Exception;

    static Contender worker(String... flags) {
        return (testbed, topics) -> {
            WorkerCommand command = new WorkerCommand();
            Program.commandLine(command, Map.of()).parseArgs(workerFlags(testbed, topics, flags));
            return command.start();
        };
    }

    /** The bulk lane alone, with the request topic as its own. */
    static Contender bulkLane() {
        return (testbed, topics) -> {
            String unused = testbed.newTopics().requests();
            return worker("--lanes=bulk", "--bulk-topic=" + topics.requests())
                    .start(
                            testbed,
                            new Topics(
                                    unused,
                                    topics.slowRequests(),
                                    topics.requests(),
                                    topics.retries(),
                                    topics.replies(),
                                    topics.deadLetters()));
        };
    }

    static String[] workerFlags(Testbed testbed, Topics topics, String... more) {
        List<String> flags = testbed.flags(topics, more);
        flags.addAll(List.of("--group=" + Testbed.groupOf(topics), "--log-level=warn"));
        return flags.toArray(String[]::new);
    }
}
