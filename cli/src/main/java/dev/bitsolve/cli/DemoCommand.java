package dev.bitsolve.cli;

import dev.bitsolve.cli.draw.Drawing;
import dev.bitsolve.client.BitsolveClient;
import dev.bitsolve.command.Program;
import dev.bitsolve.command.StopSignal;
import dev.bitsolve.load.LoadCommand;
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
        description = "Starts Kafka and a worker, answers a few puzzles through them, floods them, and exits.")
final class DemoCommand implements Callable<Integer> {
    private record Sample(String title, Request request) {}

    private static final List<Sample> SAMPLES = List.of(
            new Sample("The Flip Game sample of POJ 1753", Request.flip("bwwb", "bbwb", "bwwb", "bwww")),
            new Sample("Lights Out, all on", Request.lightsOut("11111/11111/11111/11111/11111")),
            new Sample(
                    "Arto Inkala's hard Sudoku",
                    Request.sudoku(
                            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")));

    @Spec
    private CommandSpec spec;

    @Mixin
    private WorkerOptions options;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        spec.commandLine().getErr().println("Starting Kafka and a worker...");
        LoadCommand flood = new LoadCommand();
        try (StopSignal signal = StopSignal.calls(flood::stop, LocalKafka.GRACE);
                LocalKafka kafka = LocalKafka.start(0, null);
                Worker worker = Worker.start(options, kafka.properties(), Topics.DEFAULT)) {
            boolean solved = answerSamples(kafka, out);
            out.println("A flood, with every reply checked");
            int status = Program.commandLine(flood, Map.of())
                    .execute("--bootstrap-servers=" + kafka.address(), "--count=200000", "--mix=flip=9,sudoku=1");
            return solved ? status : Program.FAILED;
        }
    }

    private static boolean answerSamples(LocalKafka kafka, PrintWriter out) {
        boolean solved = true;
        try (BitsolveClient client = BitsolveClient.builder(kafka.address()).build()) {
            for (Sample sample : SAMPLES) {
                Reply reply = client.submit(sample.request()).join();
                out.println(sample.title());
                out.println(Drawing.of(sample.request(), reply));
                solved &= reply.status() == Status.SOLVED;
            }
        }
        return solved;
    }
}
