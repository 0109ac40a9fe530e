package dev.bitsolve.cli;

import dev.bitsolve.cli.draw.Drawing;
import dev.bitsolve.client.BitsolveClient;
import dev.bitsolve.command.Program;
import dev.bitsolve.command.StopSignal;
import dev.bitsolve.load.LoadCommand;
import dev.bitsolve.load.report.Figures;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.Topics;
import dev.bitsolve.worker.Worker;
import dev.bitsolve.worker.WorkerOptions;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code bitsolve demo}. */
@Command(
        name = "demo",
        description = "Starts Kafka and a worker, explains a puzzle, measures latency and rate, and exits.")
final class DemoCommand implements Callable<Integer> {
    private record Example(String title, Request request) {}

    private static final List<Example> EXAMPLES = List.of(
            new Example(
                    "The Flip Game sample of POJ 1753, explained",
                    Request.flip("bwwb", "bbwb", "bwwb", "bwww").explain()),
            new Example(
                    "Arto Inkala's hard Sudoku",
                    Request.sudoku(
                            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")));

    private static final String MIX = "--mix=flip=9,sudoku=1";
    private static final long MOST_STEADY_RATE = 1000;

    @Spec
    private CommandSpec spec;

    @Mixin
    private WorkerOptions options;

    private volatile boolean stopAsked;
    private volatile LoadCommand running = new LoadCommand();

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        spec.commandLine().getErr().println("Starting Kafka and a worker...");
        try (StopSignal signal = StopSignal.calls(this::stop, LocalKafka.GRACE);
                LocalKafka kafka = LocalKafka.start(0, null);
                Worker worker = Worker.start(options, kafka.properties(), Topics.DEFAULT)) {
            boolean passed = answerExamples(kafka, out);
            out.println(
                    "Every reply below is checked. Broker, worker and load generator share this machine (processors: "
                            + Runtime.getRuntime().availableProcessors() + ").");
            passed &= showLoads(kafka, out);
            return passed ? Program.DONE : Program.FAILED;
        }
    }

    private void stop() {
        stopAsked = true;
        running.stop();
    }

    private boolean showLoads(LocalKafka kafka, PrintWriter out) {
        // Latency comes last, because on a few cores the JIT's first half minute would be most of it.
        return load(
                        kafka,
                        out,
                        "A flood of 4x4 boards, one a request. Its latency is time spent in the queue",
                        "--mix=flip --duration=12s --warm-up=9s")
                && showBatchesAndLatency(kafka, out, Math.round(running.perSecond() / 50));
    }

    private boolean showBatchesAndLatency(LocalKafka kafka, PrintWriter out, long easyRate) {
        long rate = Math.max(1, Math.min(MOST_STEADY_RATE, easyRate));
        return load(
                        kafka,
                        out,
                        "The same flood, 1,000 boards a request",
                        "--mix=flip --batch=1000 --duration=8s --warm-up=5s")
                && load(
                        kafka,
                        out,
                        "Latency at " + Figures.count(rate) + " requests a second",
                        MIX + " --rate=" + rate + " --duration=10s --warm-up=7s");
    }

    private boolean load(LocalKafka kafka, PrintWriter out, String title, String flags) {
        // Set before the check, so that a stop at any moment reaches one or the other.
        running = new LoadCommand();
        if (stopAsked) {
            return true;
        }
        out.println();
        out.println(title);
        String[] arguments = ("--bootstrap-servers=" + kafka.address() + " " + flags).split(" ", -1);
        return Program.commandLine(running, Map.of()).setOut(out).execute(arguments) == Program.DONE;
    }

    private static boolean answerExamples(LocalKafka kafka, PrintWriter out) {
        boolean solved = true;
        try (BitsolveClient client = BitsolveClient.builder(kafka.address()).build()) {
            for (Example example : EXAMPLES) {
                Reply reply = client.submit(example.request()).join();
                out.println(example.title());
                out.println(Drawing.of(example.request(), reply));
                solved &= reply.status() == Status.SOLVED;
            }
        }
        return solved;
    }
}
