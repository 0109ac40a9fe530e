package dev.bitsolve.load;

import static java.util.Objects.requireNonNull;

import dev.bitsolve.command.Cluster;
import dev.bitsolve.command.KafkaOptions;
import dev.bitsolve.command.Program;
import dev.bitsolve.command.StopSignal;
import dev.bitsolve.load.puzzles.Workload;
import dev.bitsolve.load.report.Figures;
import dev.bitsolve.load.report.Measurement;
import dev.bitsolve.load.report.Report;
import dev.bitsolve.load.report.ReportJson;
import dev.bitsolve.load.report.Search;
import dev.bitsolve.load.run.Destination;
import dev.bitsolve.load.run.LoadRunner;
import dev.bitsolve.load.run.MaxFinder;
import dev.bitsolve.load.run.Plan;
import dev.bitsolve.load.run.Transport;
import dev.bitsolve.reports.ProgressLine;
import dev.bitsolve.schemas.Topics;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Sends requests, checks every reply and reports. The exit status is 1 unless the run passed. */
@Command(
        name = "load",
        description = "Floods the request topic, checks every reply and reports.",
        abbreviateSynopsis = true,
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  bitsolve load --count 1M                                   a flood",
            "  bitsolve load --batch 1000 --bulk                          a large job",
            "  bitsolve load --rate 20k --duration 1m --html run.html     latency at a steady rate",
            "  bitsolve load --find-max --max-p99 50ms --mix sudoku-hard  the rate that these workers can keep up",
            "  bitsolve load --merge a.json b.json                        one report of two generators"
        })
public class LoadCommand implements Callable<Integer> {
    private static final Duration STOP_GRACE = LoadRunner.WAIT_AFTER_STOP.plusSeconds(12);

    @Mixin
    private TrafficOptions traffic;

    @Mixin
    private ReportOptions reporting;

    @Option(
            names = "--merge",
            paramLabel = "REPORT",
            arity = "1..*",
            description = "Send nothing; make one report of these --json reports.")
    private List<Path> merged = new ArrayList<>();

    @Mixin
    private GatewayOptions gateway;

    @Mixin
    private KafkaOptions kafka;

    @Spec
    private CommandSpec spec;

    private volatile boolean stopAsked;
    private double perSecond;

    /** Does what Ctrl-C does: ends the sending, waits briefly for replies and reports. For any thread. */
    public final void stop() {
        stopAsked = true;
    }

    /** The rate in the report, once the command has run. */
    public final double perSecond() {
        return perSecond;
    }

    @Override
    public final Integer call() {
        Report.Thresholds thresholds = reporting.thresholds();
        traffic.validate(thresholds.maxP99() != null);
        reporting.prepare(spec.commandLine(), traffic.files());
        if (!merged.isEmpty()) {
            return deliver(Report.judge(merge(), thresholds, null));
        }
        Transport.Source overHttp = gateway.source(traffic.bulk(), spec.commandLine());
        if (overHttp != null) {
            traffic.fitToHttp();
        }
        Workload workload = traffic.workload();
        Transport.Source destination = overHttp == null ? destination() : overHttp;
        try (StopSignal signal = StopSignal.calls(this::stop, STOP_GRACE)) {
            Function<Plan, Measurement> runner = plan -> measure(plan, workload, destination);
            if (!traffic.findMax()) {
                return deliver(Report.judge(runner.apply(traffic.plan()), thresholds, null));
            }
            MaxFinder.Found found = new MaxFinder(
                            traffic.plan(), requireNonNull(thresholds.maxP99()), () -> stopAsked, this::announce)
                    .find(runner);
            return deliver(Report.judge(found.measurement(), thresholds, found.search()));
        }
    }

    private Measurement merge() {
        for (var option : requireNonNull(spec.mixins().get("traffic")).options()) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option.longestName())) {
                throw new ParameterException(
                        spec.commandLine(), "--merge sends nothing, so it takes no " + option.longestName());
            }
        }
        return Measurement.merge(merged.stream().map(ReportJson::read).toList());
    }

    private Destination destination() {
        Topics topics = kafka.topics();
        Destination destination = new Destination(kafka.properties(), topics, traffic.bulk());
        Cluster.require(
                destination.properties(),
                traffic.sendOnly()
                        ? List.of(destination.requestTopic())
                        : List.of(destination.requestTopic(), topics.replies()));
        return destination;
    }

    private Measurement measure(Plan plan, Workload workload, Transport.Source destination) {
        ProgressLine line = new ProgressLine(spec.commandLine().getErr(), ProgressLine.standardErrorIsTerminal());
        try (LoadProgress progress = new LoadProgress(line, plan.sendOnly())) {
            return LoadRunner.measure(plan, workload, destination, new LoadRunner.Observer(() -> stopAsked, progress));
        }
    }

    private void announce(Search.Step step) {
        spec.commandLine()
                .getErr()
                .println("At " + Figures.count(step.rate()) + " a second p99 is " + Figures.millis(step.p99Ms()) + ": "
                        + step.outcome().words());
    }

    private int deliver(Report report) {
        perSecond = report.measurement().perSecond();
        reporting.write(report, spec.commandLine());
        return report.passed() ? Program.DONE : Program.FAILED;
    }
}
