package dev.bitsolve.cli.compare;

import dev.bitsolve.reports.Axis;
import dev.bitsolve.reports.BarChart;
import dev.bitsolve.reports.HtmlPage;
import dev.bitsolve.reports.Table;
import dev.bitsolve.schemas.internal.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Named rows of figures.
 *
 * @param subject what a row is: "method" or "technique"
 */
record ScoreTable(String subject, Set<Column> columns, Map<String, Map<Column, Spread>> rows) {
    ScoreTable(String subject, Column first, Column last) {
        this(subject, EnumSet.range(first, last), new LinkedHashMap<>());
    }

    void add(PuzzleTrials.Trial trial) {
        Map<Column, Spread> row = rows.computeIfAbsent(trial.name(), name -> new EnumMap<>(Column.class));
        trial.values()
                .forEach((column, value) -> row.computeIfAbsent(column, first -> new Spread(column != Column.TIME))
                        .add(value));
    }

    /** The rows in which the column is above zero. */
    ScoreTable where(Column column) {
        Map<String, Map<Column, Spread>> kept = new LinkedHashMap<>(rows);
        kept.values().removeIf(row -> !(column.value(row) > 0));
        return new ScoreTable(subject, columns, kept);
    }

    /** Each row's name, and the figures that it has by their keys. */
    List<Map<String, Object>> figures() {
        List<Map<String, Object>> all = new ArrayList<>();
        rows.forEach((name, row) -> {
            Map<String, Object> figures = Json.object("name", name);
            columns.forEach(
                    column -> column.rounded(column.value(row)).ifPresent(figure -> figures.put(column.key, figure)));
            all.add(figures);
        });
        return all;
    }

    Table table() {
        List<Column> shown = columns.stream()
                .filter(column -> column.isAlwaysShown() || !where(column).rows.isEmpty())
                .toList();
        List<List<String>> lines = new ArrayList<>();
        rows.forEach((name, row) ->
                lines.add(line(name, shown.stream().map(column -> column.shown(column.value(row))))));
        return new Table(line(subject, shown.stream().map(column -> column.heading)), lines);
    }

    private static List<String> line(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }

    /** Adds nothing to the page if there are no rows. */
    void chart(HtmlPage page, String title, Axis axis, Column... bars) {
        List<BarChart.Series> series = new ArrayList<>();
        for (Column column : bars) {
            Stream<Optional<BigDecimal>> figures = rows.values().stream().map(row -> column.rounded(column.value(row)));
            series.add(new BarChart.Series(
                    column.heading,
                    figures.map(each -> each.map(Number::doubleValue).orElse(Double.NaN))
                            .toList()));
        }
        if (!rows.isEmpty()) {
            page.chart(new BarChart(title, axis, List.copyOf(rows.keySet()), series));
        }
    }
}
