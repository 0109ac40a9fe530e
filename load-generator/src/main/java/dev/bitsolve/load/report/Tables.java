package dev.bitsolve.load.report;

import dev.bitsolve.reports.Table;
import java.util.ArrayList;
import java.util.List;

/** The tables that the summary and the page have in common. */
final class Tables {
    private Tables() {}

    static Table counts(Measurement measurement) {
        List<String> header = measurement.sendOnly()
                ? List.of("kind", "sent")
                : List.of("kind", "sent", "answered", "wrong", "missing", "duplicates", "p50", "p99", "p99.9", "max");
        List<List<String>> rows = new ArrayList<>();
        measurement.kinds().forEach((kind, counts) -> rows.add(row(kind, counts)));
        if (rows.size() > 1) {
            rows.add(row("all", measurement.total()));
        }
        return new Table(
                header, rows.stream().map(row -> row.subList(0, header.size())).toList());
    }

    private static List<String> row(String kind, Counts counts) {
        Latency latency = counts.latencyMs();
        return List.of(
                kind,
                Figures.count(counts.sent()),
                Figures.count(counts.answered()),
                Figures.count(counts.wrong()),
                Figures.count(counts.missing()),
                Figures.count(counts.duplicates()),
                latency.shown(50),
                latency.shown(99),
                latency.shown(99.9),
                latency.shown(100));
    }

    static Table steps(Search search) {
        return new Table(
                List.of("rate", "replies/s", "p99", "backlog growth/s", "outcome"),
                search.steps().stream()
                        .map(step -> List.of(
                                Figures.count(step.rate()),
                                Figures.rate(step.perSecond()),
                                Figures.millis(step.p99Ms()),
                                Figures.count(Math.round(step.backlogGrowth())),
                                step.outcome().words()))
                        .toList());
    }
}
