package dev.bitsolve.benchmarks.work;

import dev.bitsolve.answers.Answerer;
import dev.bitsolve.answers.Budget;
import dev.bitsolve.answers.Response;
import dev.bitsolve.engine.Allowance;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Divides the answering thread's CPU time by the work that the responses report. A budget bounds time only as far as
 * this figure is the same for every kind of request. The rounds take turns, so that a slow spell hits all kinds alike.
 */
@Command(name = "work-unit", description = "CPU time per unit of budget, for each type, task and size (about 60 s).")
public final class WorkUnitBenchmark implements Callable<Integer> {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    @Option(names = "--budget", paramLabel = "UNITS", description = "For each request. Default: ${DEFAULT-VALUE}.")
    private long units = 100_000;

    @Option(names = "--rounds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int rounds = 7;

    @Option(names = "--millis", paramLabel = "N", description = "For each kind in a round. Default: ${DEFAULT-VALUE}.")
    private long millis = 100;

    @Option(names = "--only", paramLabel = "REGEX", description = "Only the kinds whose names hold this.")
    private Pattern only = Pattern.compile("");

    private record Sample(double nanosPerUnit, double nanosPerBoard) {}

    @Override
    public Integer call() {
        List<Kind> kinds = Kind.all().stream()
                .filter(kind -> only.matcher(kind.name()).find())
                .toList();
        Answerer answerer = new Answerer(new Budget(units, true));
        Map<String, Sample> best = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            kinds.forEach(kind -> best.merge(
                    kind.name(),
                    measure(answerer, kind),
                    BinaryOperator.minBy(Comparator.comparingDouble(Sample::nanosPerUnit))));
        }
        System.out.printf(
                "%-44s %10s %12s%n", "Best of " + rounds + " rounds, thread CPU time", "ns a unit", "us a board");
        best.forEach((name, sample) ->
                System.out.printf("%-44s %10.0f %12.2f%n", name, sample.nanosPerUnit(), sample.nanosPerBoard() / 1000));
        DoubleSummaryStatistics all =
                best.values().stream().mapToDouble(Sample::nanosPerUnit).summaryStatistics();
        System.out.printf(
                "From %.0f to %.0f ns a unit: %.1f times%n", all.getMin(), all.getMax(), all.getMax() / all.getMin());
        return 0;
    }

    private Sample measure(Answerer answerer, Kind kind) {
        long start = THREADS.getCurrentThreadCpuTime();
        long ticks = 0;
        long boards = 0;
        double nanos;
        do {
            for (Response response : answerer.answerJson(kind.values())) {
                ticks += response.ticks();
            }
            boards += kind.boards();
            nanos = (double) (THREADS.getCurrentThreadCpuTime() - start);
        } while (nanos < millis * 1e6);
        return new Sample(nanos * Allowance.TICKS_PER_UNIT / ticks, nanos / boards);
    }
}
