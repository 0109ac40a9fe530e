package dev.bitsolve.benchmarks.load;

import dev.bitsolve.benchmarks.kafka.ChildJvm;
import dev.bitsolve.benchmarks.kafka.Testbed;
import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Topics;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The heap that is live after a full collection, sampled through verified floods of two lengths. */
@Command(
        name = "generator-heap",
        description = "The generator's live heap over 10 and 100 million requests. Run it with JAVA_OPTS=-Xmx256m.")
public final class GeneratorHeapBenchmark implements Callable<Integer> {
    /** Uncompressed, 100 million requests and their replies take over 20 GB of disk. */
    private static final String COMPRESSED = "--kafka-property=compression.type=lz4";

    @Option(names = "--counts", split = ",")
    private List<Long> counts = List.of(10_000_000L, 100_000_000L);

    @Override
    public Integer call() throws Exception {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        try (Testbed testbed = new Testbed()) {
            Topics topics = testbed.newTopics();
            try (ChildJvm worker = testbed.startWorker(topics, COMPRESSED)) {
                for (long count : counts) {
                    CompletableFuture<Void> flood =
                            CompletableFuture.runAsync(() -> Generator.flood(testbed, topics, count, COMPRESSED));
                    long mostLive = 0;
                    while (!flood.isDone()) {
                        Thread.sleep(2000);
                        memory.gc();
                        mostLive =
                                Math.max(mostLive, memory.getHeapMemoryUsage().getUsed());
                    }
                    flood.join();
                    System.out.printf(
                            "%,d requests, none wrong or missing: at most %d MB live, of a %d MB heap%n",
                            count, mostLive >> 20, Runtime.getRuntime().maxMemory() >> 20);
                }
            }
        }
        return Program.DONE;
    }
}
