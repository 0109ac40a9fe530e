package dev.bitsolve.worker;

import dev.bitsolve.command.Cluster;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import dev.bitsolve.schemas.Topics;
import dev.bitsolve.worker.admin.Preflight;
import dev.bitsolve.worker.kafka.ClientSettings;
import dev.bitsolve.worker.kafka.Clients;
import dev.bitsolve.worker.kafka.KafkaClients;
import dev.bitsolve.worker.loop.BulkRateLimit;
import dev.bitsolve.worker.loop.Loop;
import dev.bitsolve.worker.loop.Machinery;
import dev.bitsolve.worker.loop.WarmUp;
import dev.bitsolve.worker.monitoring.ClientMetrics;
import dev.bitsolve.worker.monitoring.LagWatch;
import dev.bitsolve.worker.monitoring.LoopStats;
import dev.bitsolve.worker.monitoring.RateLog;
import dev.bitsolve.worker.monitoring.Spans;
import dev.bitsolve.worker.monitoring.StatusServer;
import dev.bitsolve.worker.monitoring.Tracing;
import dev.bitsolve.worker.monitoring.TracingSwitch;
import dev.bitsolve.worker.monitoring.WatchedClients;
import dev.bitsolve.worker.safety.ProcessSandbox;
import dev.bitsolve.worker.safety.Sandbox;
import dev.bitsolve.worker.safety.Watchdog;
import dev.bitsolve.worker.support.Clock;
import dev.bitsolve.worker.support.Daemons;
import dev.bitsolve.worker.support.Engine;
import dev.bitsolve.worker.support.Lane;
import dev.bitsolve.worker.support.WorkerSettings;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running worker: its loops, a thread each, which live and end together. */
public final class Worker implements AutoCloseable {
    /** How long the loops get to finish. Whatever they leave uncommitted is delivered again. */
    public static final Duration STOP_TIMEOUT = Duration.ofSeconds(8);

    private static final Duration LAST_EXPORT_TIMEOUT = Duration.ofSeconds(3);
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

    /** Until the first worker of this process has warmed it up. */
    private static final AtomicBoolean COLD = new AtomicBoolean(true);

    private final Map<String, String> kafka;
    private final Admin admin;
    private final List<LoopStats> stats = new ArrayList<>();

    private final List<LoopThread> threads = new ArrayList<>();
    private final ScheduledExecutorService timer =
            Executors.newScheduledThreadPool(Lane.values().length + 2, Daemons.named("watch"));
    private final Ending ending = new Ending();
    private @Nullable StatusServer statusServer;
    private @Nullable Tracing tracing;

    private Worker(Map<String, String> kafka) {
        this.kafka = kafka;
        Map<String, Object> config = new HashMap<>(kafka);
        config.putIfAbsent("request.timeout.ms", 10_000);
        config.putIfAbsent("default.api.timeout.ms", config.get("request.timeout.ms"));
        this.admin = Admin.create(config);
    }

    /** Throws {@link Refusal} if the cluster cannot be reached or lacks a topic. */
    public static Worker start(WorkerOptions options, Map<String, String> kafka, Topics topics) {
        return start(options, options.settings(kafka, topics, new Engine()), UnaryOperator.identity());
    }

    static Worker start(WorkerOptions options, WorkerSettings settings, UnaryOperator<Clients> wrap) {
        // The checks mostly wait for Kafka, so the warm-up runs beside them.
        CompletableFuture<Void> warm = COLD.getAndSet(false)
                ? CompletableFuture.runAsync(
                        () -> WarmUp.run(settings, Clock.SYSTEM),
                        task -> Daemons.named("warm-up").newThread(task).start())
                : CompletableFuture.allOf();
        try (Cluster cluster = new Cluster(settings.kafka())) {
            new Preflight(cluster, settings).check();
        }
        Worker worker = new Worker(settings.kafka());
        try {

            warm.join();
            worker.startLoops(settings, options, wrap);
            return worker;
        } catch (RuntimeException e) {
            worker.close();
            throw e instanceof KafkaException unbuilt ? Cluster.badProperties(unbuilt) : e;
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The periodic tasks end with the timer.
    private void startLoops(WorkerSettings settings, WorkerOptions options, UnaryOperator<Clients> wrap) {
        LOG.info("Starting: {}; Sudoku path: {}", settings, SudokuSolver.path());
        if (TracingSwitch.isOn(System.getProperties(), System.getenv())) {
            tracing = new Tracing();
            LOG.info("Tracing the requests that callers sample");
        }
        int solvingLoops = (settings.lanes().size() - 1) * settings.threads();
        BulkRateLimit bulkRateLimit =
                new BulkRateLimit(solvingLoops >= Runtime.getRuntime().availableProcessors(), Clock.SYSTEM);
        Watchdog watchdog = new Watchdog();
        timer.scheduleWithFixedDelay(watchdog, 0, Watchdog.PERIOD.toMillis(), TimeUnit.MILLISECONDS);
        List<WatchedClients> watched = new ArrayList<>();
        for (Lane lane : settings.lanes()) {
            List<LoopStats> ofLane = new ArrayList<>();
            for (int number = 1; number <= (lane == Lane.RETRY ? 1 : settings.threads()); number++) {
                String name = lane.label() + "-" + number;
                WatchedClients clients = new WatchedClients(
                        wrap.apply(new KafkaClients(new ClientSettings(settings, lane, name), admin)), lane);
                watched.add(clients);
                Spans spans = tracing == null ? null : tracing.spansOf(settings, lane, Clock.SYSTEM);
                LoopStats loopStats = new LoopStats(lane, spans, Clock.SYSTEM);
                threads.add(new LoopThread(name, ending, (solver, onHang) -> {
                    Sandbox sandbox = new ProcessSandbox(settings.engine());
                    Machinery machinery = new Machinery(solver, sandbox, watchdog, bulkRateLimit, onHang);
                    return new Loop(settings, clients, machinery, loopStats, Clock.SYSTEM);
                }));
                ofLane.add(loopStats);
            }
            stats.addAll(ofLane);
            LagWatch watch = new LagWatch(admin, settings.topic(lane), settings.group(lane), ofLane, Clock.SYSTEM);
            timer.scheduleWithFixedDelay(watch, 0, LagWatch.PERIOD.toMillis(), TimeUnit.MILLISECONDS);
        }
        if (options.httpPort != null) {
            InetSocketAddress address = new InetSocketAddress(options.httpHost, options.httpPort);
            statusServer = new StatusServer(
                    address, stats, new ClientMetrics(watched, settings::isOwnTopic), options.stallTimeout);
        }
        // Last, so that no partition comes while the process is still busy with its start.
        threads.forEach(LoopThread::start);
        long period = RateLog.PERIOD.toMillis();
        timer.scheduleAtFixedRate(new RateLog(stats), period, period, TimeUnit.MILLISECONDS);
    }

    /** Whether every loop has joined its group and is getting on. */
    public boolean isReady() {
        return stats.stream().allMatch(loop -> loop.whyNotReady() == null);
    }

    /** Waits until the worker is ready; false if it is stopping instead. */
    public boolean awaitReady() {
        while (!isReady() && !ending.hasBegun()) {
            Clock.SYSTEM.sleep(Duration.ofMillis(20));
        }
        return !ending.hasBegun();
    }

    /** Asks the loops to finish, and returns at once. */
    public void stop() {
        ending.begin();
    }

    /** Waits for {@link #stop}. If a loop dies first, throws its cause. */
    public void awaitStop() {
        ending.await(String.valueOf(kafka.get("bootstrap.servers")));
    }

    /** Lets the loops finish and commit, for at most {@link #STOP_TIMEOUT}. */
    @Override
    public void close() {
        stop();
        timer.shutdownNow();
        // After a failed start the loops run only to close their clients.
        threads.forEach(LoopThread::start);
        long deadline = System.nanoTime() + STOP_TIMEOUT.toNanos();
        if (!threads.stream().allMatch(thread -> thread.awaitEnd(deadline))) {
            LOG.warn("Stopping without an answer from Kafka; uncommitted requests will be delivered again");
        }
        if (tracing != null) {
            tracing.close(Math.min(LAST_EXPORT_TIMEOUT.toNanos(), deadline - System.nanoTime()));
        }
        if (statusServer != null) {
            statusServer.close();
        }
        admin.close(Duration.ofMillis(100));
    }
}
