package dev.bitsolve.load.report;

import dev.bitsolve.reports.HtmlPage;
import dev.bitsolve.reports.HtmlPage.Figure;
import dev.bitsolve.reports.HtmlPage.Tone;
import dev.bitsolve.reports.Table;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report as one HTML page, alone or with another run beside it. */
public final class ReportPage {
    public static final String TITLE = "bitsolve load report";

    /** A run and what the page calls it. */
    public record Named(String name, Measurement measurement) {}

    private final Report report;
    private final List<Named> runs;
    private final HtmlPage page = new HtmlPage(TITLE);

    private ReportPage(Report report, List<Named> runs) {
        this.report = report;
        this.runs = runs;
    }

    public static String html(Report report, @Nullable Named beside) {
        Named own = new Named("this run", report.measurement());
        return new ReportPage(report, beside == null ? List.of(own) : List.of(own, beside)).draw();
    }

    private String draw() {
        Measurement measurement = report.measurement();
        page.paragraph(String.join(" ", Summary.remarks(measurement))).figures(headlines());
        report.failures().forEach(failure -> page.notice(failure, Tone.BAD));
        measurement.notes().forEach(note -> page.notice(note, Tone.PLAIN));
        if (report.search() != null) {
            page.heading("The search").paragraph(report.search().conclusion());
            page.chart(Charts.search(report.search())).table(Tables.steps(report.search()));
            page.heading("The step that is reported");
        }
        Charts charts = new Charts(runs);
        page.chart(charts.rate());
        if (!measurement.sendOnly()) {
            page.chart(charts.backlog()).chart(charts.latencyByPercentile()).chart(charts.latencyOverTime());
        }
        for (Named run : runs) {
            page.heading(runs.size() == 1 ? "By kind" : "By kind: " + run.name());
            page.table(Tables.counts(run.measurement()));
        }
        for (Measurement.Mistake mistake : measurement.mistakes()) {
            page.heading("Wrong: " + mistake.reason()).preformatted(mistake.request() + "\n" + mistake.reply());
        }
        return page.heading("Settings").table(settings()).html();
    }

    private List<Figure> headlines() {
        Counts total = report.measurement().total();
        String sent = Figures.count(total.sent());
        Figure verdict = new Figure(
                "Result",
                report.passed() ? "Passed" : "Failed",
                report.measurement().sendOnly() ? sent + " sent" : Figures.count(total.answered()) + " of " + sent,
                report.passed() ? Tone.GOOD : Tone.BAD);
        if (report.measurement().sendOnly()) {
            return List.of(verdict, rate("Requests a second"));
        }
        return List.of(
                verdict,
                rate("Replies a second"),
                figure("p50", run -> run.total().latencyMs().shown(50)),
                figure("p99", run -> run.total().latencyMs().shown(99)),
                figure("p99.9", run -> run.total().latencyMs().shown(99.9)),
                figure(
                        "Wrong / missing",
                        run -> Figures.count(run.total().wrong()) + " / "
                                + Figures.count(run.total().missing())));
    }

    /** Where requests hold batches, puzzles are the fair measure, above all beside a run that sent them singly. */
    private Figure rate(String ofRequests) {
        return runs.stream().anyMatch(run -> run.measurement().hasBatches())
                ? figure("Puzzles a second", run -> Figures.rate(run.puzzlesPerSecond()))
                : figure(ofRequests, run -> Figures.rate(run.perSecond()));
    }

    private Figure figure(String label, Function<Measurement, String> value) {
        String beside = runs.stream()
                .skip(1)
                .map(run -> run.name() + ": " + value.apply(run.measurement()))
                .collect(Collectors.joining());
        return new Figure(label, value.apply(report.measurement()), beside);
    }

    private Table settings() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(
                "started",
                run -> run.measurement()
                        .startedAt()
                        .truncatedTo(ChronoUnit.SECONDS)
                        .toString()));
        runs.stream()
                .flatMap(run -> run.measurement().settings().keySet().stream())
                .distinct()
                .forEach(name ->
                        rows.add(row(name, run -> run.measurement().settings().getOrDefault(name, "-"))));
        return new Table(row("setting", Named::name), rows);
    }

    private List<String> row(String first, Function<Named, String> cell) {
        return Stream.concat(Stream.of(first), runs.stream().map(cell)).toList();
    }
}
