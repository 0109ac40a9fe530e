package dev.bitsolve.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Lines of text, with boards set side by side as far as a terminal is wide. */
final class TextLines {
    /** A board's lines under its caption. */
    record Panel(String caption, List<String> lines) {
        /** The caption is line -1. */
        String line(int y) {
            return y < 0 ? caption : y < lines.size() ? lines.get(y) : "";
        }

        int width() {
            return Math.max(
                    caption.length(),
                    lines.stream().mapToInt(String::length).max().orElse(0));
        }
    }

    private static final int WIDTH = 100;
    private static final int GUTTER = 4;

    private final StringBuilder text = new StringBuilder();

    void line(String line) {
        text.append(line.stripTrailing()).append('\n');
    }

    /** Breaks at spaces; later lines are indented. */
    void paragraph(String words, int indent) {
        String rest = words;
        int end;
        while (rest.length() > WIDTH && (end = rest.lastIndexOf(' ', WIDTH)) > indent) {
            line(rest.substring(0, end));
            rest = " ".repeat(indent) + rest.substring(end + 1);
        }
        line(rest);
    }

    /** Panels, each row of them after an empty line. */
    void panels(List<Panel> panels) {
        List<Panel> row = new ArrayList<>();
        int used = 0;
        for (Panel panel : panels) {
            if (!row.isEmpty() && used + panel.width() > WIDTH) {
                sideBySide(row);
                row.clear();
                used = 0;
            }
            row.add(panel);
            used += panel.width() + GUTTER;
        }
        sideBySide(row);
    }

    private void sideBySide(List<Panel> panels) {
        line("");
        int[] widths = panels.stream().mapToInt(Panel::width).toArray();
        int height =
                panels.stream().mapToInt(panel -> panel.lines().size()).max().orElse(0);
        for (int y = -1; y < height; y++) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                line.append(padded(panels.get(i).line(y), widths[i] + GUTTER));
            }
            line(line.toString());
        }
    }

    static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    static String tally(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .map(count -> count.getKey() + " " + count.getValue())
                .collect(Collectors.joining(", "));
    }

    static String count(long number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
