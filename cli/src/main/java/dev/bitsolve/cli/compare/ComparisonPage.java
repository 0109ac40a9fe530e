package dev.bitsolve.cli.compare;

import dev.bitsolve.reports.Axis;
import dev.bitsolve.reports.HtmlPage;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The summary as one self-contained page: for each type of puzzle the leaders, then charts, then every figure. */
final class ComparisonPage {
    static final String TITLE = "Which method works best?";

    private static final String SETTLED = "Most solved or proved impossible";

    private ComparisonPage() {}

    static String html(Collection<Standings> all) {
        HtmlPage page = new HtmlPage(TITLE);
        for (Standings standings : all) {
            ScoreTable methods = standings.methods;
            page.heading(standings.title()).figures(leaders(methods, standings.puzzles()));
            methods.chart(page, "Share solved", Axis.linear("% of the puzzles"), Column.SHARE);
            methods.chart(page, "Time a puzzle", Axis.log("mean microseconds"), Column.TIME);
            chartPair(page, methods, "Steps to solve", "steps", Column.MEDIAN, Column.WORST);
            chartPair(
                    page,
                    methods,
                    "Steps to prove a puzzle impossible",
                    "steps",
                    Column.MEDIAN_TO_REFUTE,
                    Column.WORST_TO_REFUTE);
            chartPair(
                    page,
                    methods,
                    "Guesses of the searches that had to guess",
                    "guesses",
                    Column.MEAN_GUESSES,
                    Column.WORST_GUESSES);
            page.table(methods.table()).paragraph(standings.methodsNote());
            ScoreTable fired = standings.fired();
            if (!fired.rows().isEmpty()) {
                fired.chart(
                        page.heading(standings.techniquesTitle()),
                        "How often each fired",
                        Axis.log("steps"),
                        Column.FIRED);
                fired.where(Column.HARDEST)
                        .chart(page, "Puzzles that turn on it", Axis.linear("puzzles"), Column.HARDEST, Column.NEEDED);
                page.table(fired.table()).paragraph(standings.techniquesNote());
            }
        }
        return page.html();
    }

    private static void chartPair(
            HtmlPage page, ScoreTable methods, String title, String unit, Column usual, Column worst) {
        methods.where(worst).chart(page, title, Axis.log(unit), usual, worst);
    }

    /** Proving a puzzle impossible counts as much as solving it. Only the methods that settle most compete further. */
    private static List<HtmlPage.Figure> leaders(ScoreTable methods, long puzzles) {
        ToDoubleFunction<Map<Column, Spread>> settled = row -> Column.SOLVED.value(row) + Column.IMPOSSIBLE.value(row);
        double most =
                methods.rows().values().stream().mapToDouble(settled).max().orElse(0);
        if (most == 0) {
            return List.of(new HtmlPage.Figure(SETTLED, "0%", "by any method"));
        }
        Map<String, Map<Column, Spread>> best = new LinkedHashMap<>(methods.rows());
        best.values().removeIf(row -> settled.applyAsDouble(row) < most);
        String share = Column.SHARE.shown(100 * most / (double) puzzles) + "%";
        return List.of(
                new HtmlPage.Figure(
                        SETTLED,
                        share,
                        "by " + best.size() + " of " + methods.rows().size() + " methods"),
                best.values().stream().allMatch(row -> Column.SOLVED.value(row) > 0)
                        ? lowest("Of those, fewest steps", best, Column.MEDIAN, " to solve, at the median")
                        : lowest("Of those, fewest steps", best, Column.MEDIAN_TO_REFUTE, " to refute, at the median"),
                lowest("Of those, least time", best, Column.TIME, " microseconds a puzzle"));
    }

    /** Methods whose figures are shown as equal are all named, so that the order of the table picks no winner. */
    private static HtmlPage.Figure lowest(String label, Map<String, Map<Column, Spread>> rows, Column by, String unit) {
        String least =
                by.shown(Collections.min(rows.values().stream().map(by::value).toList()));
        List<String> names = rows.entrySet().stream()
                .filter(row -> by.shown(by.value(row.getValue())).equals(least))
                .map(Map.Entry::getKey)
                .toList();
        return names.size() == 1
                ? new HtmlPage.Figure(label, names.get(0), least + unit)
                : new HtmlPage.Figure(label, names.size() + " tied", least + unit + ": " + String.join(", ", names));
    }
}
