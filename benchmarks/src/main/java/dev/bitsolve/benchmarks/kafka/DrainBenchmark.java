package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.benchmarks.Rounds;
import dev.bitsolve.broker.BrokerSettings;
import dev.bitsolve.command.Program;
import dev.bitsolve.schemas.Topics;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.streams.StreamsConfig;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How fast one loop empties a topic of flip requests. */
@Command(name = "drain", description = "One loop drains a pre-filled topic: the worker, a byte relay, Kafka Streams.")
public final class DrainBenchmark implements Callable<Integer> {
    enum Variant {
        PEERS,
        TRANSACTIONS,
        METRICS,
        LIGHTS
    }

    @Option(
            names = "--compare",
            split = ",",
            description = "Any of peers (default), transactions, metrics, lights (5x5 boards).")
    private Set<Variant> variants = Set.of(Variant.PEERS);

    @Option(names = "--count")
    private int count = 10_000_000;

    @Option(names = "--rounds")
    private int rounds = 5;

    @Override
    public Integer call() throws Exception {
        try (Testbed testbed = new Testbed()) {
            Backlog flips = new Backlog(testbed, count, Workload.flips());
            Rounds race = new Rounds("Draining " + count + " requests", "thousand/s")
                    .add("worker", () -> flips.drain(Contender.worker()));
            List<List<String>> ratios = new ArrayList<>();
            if (variants.contains(Variant.PEERS)) {
                race.add("relay", () -> flips.drain(new Relay()))
                        .add("streams", () -> flips.drain(new StreamsWorker(StreamsConfig.AT_LEAST_ONCE)));
                ratios.addAll(List.of(List.of("worker", "relay"), List.of("worker", "streams")));
            }
            if (variants.contains(Variant.TRANSACTIONS)) {
                race.add("exactly-once", () -> flips.drain(Contender.worker("--guarantee=exactly-once")))
                        .add("streams v2", () -> flips.drain(new StreamsWorker(StreamsConfig.EXACTLY_ONCE_V2)));
                ratios.addAll(List.of(List.of("exactly-once", "worker"), List.of("exactly-once", "streams v2")));
            }
            if (variants.contains(Variant.METRICS)) {
                race.add("with metrics", () -> flips.drain(DrainBenchmark::scrapedWorker));
                ratios.add(List.of("with metrics", "worker"));
            }
            if (variants.contains(Variant.LIGHTS)) {
                Backlog lights = new Backlog(testbed, count, Workload.lightsOut());
                race.add("5x5", () -> lights.drain(Contender.worker()));
                ratios.add(List.of("5x5", "worker"));
            }
            race.run(1, rounds);
            ratios.forEach(pair -> race.ratio(pair.get(0), pair.get(1)));
        }
        return Program.DONE;
    }

    /** A worker whose metrics are read every second, far more often than Prometheus would. */
    private static AutoCloseable scrapedWorker(Testbed testbed, Topics topics) throws Exception {
        int port = BrokerSettings.freePort();
        AutoCloseable worker =
                Contender.worker("--http-host=127.0.0.1", "--http-port=" + port).start(testbed, topics);
        URI metrics = URI.create("http://127.0.0.1:" + port + "/metrics");
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        Future<?> scrapes = timer.scheduleAtFixedRate(() -> scrape(metrics), 0, 1, TimeUnit.SECONDS);
        return () -> {
            try (worker) {
                if (scrapes.isDone()) {
                    scrapes.get();
                }
            } finally {
                timer.shutdownNow();
            }
        };
    }

    private static void scrape(URI metrics) {
        try (InputStream page = metrics.toURL().openStream()) {
            page.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
