package dev.bitsolve.benchmarks.load;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.benchmarks.ThisProcess;
import dev.bitsolve.benchmarks.kafka.ChildJvm;
import dev.bitsolve.benchmarks.kafka.Testbed;
import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The CPU time of each whole process, collector and compiler included, over floods of the same size. */
@Command(
        name = "generator-cpu",
        description = "The generator's CPU per verified flip round trip against the worker's per request.")
public final class GeneratorCpuBenchmark implements Callable<Integer> {
    @Option(names = "--count")
    private long count = 2_000_000;

    @Option(names = "--rounds")
    private int rounds = 4;

    @Override
    public Integer call() throws Exception {
        try (Testbed testbed = new Testbed()) {
            Topics topics = testbed.newTopics();
            try (ChildJvm worker = testbed.startWorker(topics)) {
                Function<Supplier<Duration>, Double> cost = cpuTime -> {
                    Duration before = cpuTime.get();
                    Generator.flood(testbed, topics, count);
                    return cpuTime.get().minus(before).toNanos() / 1e3 / count;
                };
                new Rounds("CPU in a flood of flip requests", "us each")
                        .add("generator", () -> cost.apply(ThisProcess::cpuTime))
                        .add("worker", () -> cost.apply(worker::cpuTime))
                        .run(1, rounds)
                        .ratio("generator", "worker");
            }
        }
        return Program.DONE;
    }
}
