package dev.bitsolve.load.report;

import java.util.ArrayList;
import java.util.List;

/** A report as text for a terminal. */
public final class Summary {
    private Summary() {}

    public static String of(Report report) {
        Measurement measurement = report.measurement();
        List<String> lines = new ArrayList<>();
        if (report.search() != null) {
            lines.add(Tables.steps(report.search()).text());
            lines.add(report.search().conclusion() + "\n");
        }
        lines.add(Tables.counts(measurement).text());
        lines.addAll(remarks(measurement));
        lines.addAll(measurement.notes());
        for (Measurement.Mistake mistake : measurement.mistakes()) {
            lines.add("Wrong: " + mistake.reason());
            lines.add("  request  " + mistake.request());
            lines.add("  reply    " + mistake.reply());
        }
        String passed = measurement.sendOnly() ? "Kafka accepted every request." : "nothing wrong or missing.";
        lines.add(report.passed() ? "Passed: " + passed : "FAILED. " + String.join(" ", report.failures()));
        return String.join("\n", lines) + "\n";
    }

    /** The figures that are not in the table, a sentence each. */
    static List<String> remarks(Measurement measurement) {
        List<String> remarks = new ArrayList<>();
        remarks.add(Figures.rate(measurement.perSecond())
                + (measurement.sendOnly() ? " requests" : " replies")
                + " a second over " + Figures.rate(measurement.window().seconds()) + " s"
                + (measurement.runs().size() > 1
                        ? ", from " + measurement.runs().size() + " generators."
                        : "."));
        if (measurement.hasBatches()) {
            remarks.add("In batches: " + Figures.rate(measurement.puzzlesPerSecond()) + " puzzles a second.");
        }
        Latency warmUp = measurement.warmUpMs();
        if (warmUp.count() > 0) {
            remarks.add("Warm-up, checked but not timed with the rest: " + Figures.count(warmUp.count())
                    + " replies, p99 " + warmUp.shown(99) + ".");
        }
        Latency lateness = measurement.latenessMs();
        if (lateness.count() > 0) {
            remarks.add(
                    "The generator's own lateness: p99 " + lateness.shown(99) + ", max " + lateness.shown(100) + ".");
        }
        long unproved = measurement.total().unproved();
        if (unproved > 0) {
            remarks.add("Replies with a claim too costly to test: " + Figures.count(unproved) + ".");
        }
        return remarks;
    }
}
