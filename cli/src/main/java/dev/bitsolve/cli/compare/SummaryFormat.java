package dev.bitsolve.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.reports.HtmlPage;
import dev.bitsolve.schemas.internal.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The forms of the summary. Method names are checked against the known ones, so none needs quoting in CSV. */
enum SummaryFormat {
    TEXT(""),
    JSON("{\"comparisons\":"),
    CSV("type,row,name,"),
    HTML(HtmlPage.opening(ComparisonPage.TITLE));

    /** How every summary in this form begins. */
    final String opening;

    SummaryFormat(String opening) {
        this.opening = opening;
    }

    String render(Collection<Standings> all) {
        return switch (this) {
            case TEXT -> all.stream().map(SummaryFormat::text).collect(Collectors.joining("\n"));
            case JSON -> json(all);
            case CSV -> csv(all);
            case HTML -> ComparisonPage.html(all);
        };
    }

    private static String text(Standings standings) {
        String methods = section(standings.title(), standings.methods, standings.methodsNote());
        return standings.fired().rows().isEmpty()
                ? methods
                : methods + "\n" + section(standings.techniquesTitle(), standings.fired(), standings.techniquesNote());
    }

    private static String section(String title, ScoreTable scores, String note) {
        return title + "\n\n" + scores.table().text() + "\n" + note + "\n";
    }

    private static String json(Collection<Standings> all) {
        List<Map<String, Object>> comparisons = new ArrayList<>();
        for (Standings standings : all) {
            Map<String, Object> fields = Json.object("type", standings.type.wireName(), "puzzles", standings.puzzles());
            fields.put("methods", standings.methods.figures());
            if (!standings.studied.isEmpty()) {
                fields.put("ladder", String.join(",", standings.studied));
                fields.put("techniques", standings.techniques.figures());
            }
            comparisons.add(fields);
        }
        return new String(Json.write(Map.of("comparisons", comparisons)), UTF_8) + "\n";
    }

    /** One table holds both kinds of row, each leaving the other's columns empty. */
    private static String csv(Collection<Standings> all) {
        List<String> keys = new ArrayList<>(List.of("type", "row", "name", "puzzles"));
        Stream.of(Column.values()).forEach(column -> keys.add(column.key));
        StringBuilder csv = new StringBuilder(String.join(",", keys) + "\n");
        for (Standings standings : all) {
            for (ScoreTable table : List.of(standings.methods, standings.techniques)) {
                for (Map<String, Object> row : table.figures()) {
                    row.putAll(Map.of(
                            "type", standings.type.wireName(), "row", table.subject(), "puzzles", standings.puzzles()));
                    csv.append(keys.stream()
                            .map(key -> Objects.toString(row.get(key), ""))
                            .collect(Collectors.joining(",", "", "\n")));
                }
            }
        }
        return csv.toString();
    }
}
