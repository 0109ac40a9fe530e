package dev.bitsolve.engine.internal.rules;

import dev.bitsolve.engine.internal.logic.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The picture of a puzzle's rules, as setters draw them: shapes, and notes that explain them. A rule that its usual
 * shape would misstate, such as a line whose cells do not touch, is put in words.
 */
public final class Sketch {
    /** What stands around a number outside the grid, so that kinds can be told apart. */
    enum Frame {
        NONE,
        UNDERLINE,
        SQUARE,
        CIRCLE
    }

    static final String INK = "currentColor";
    static final String PAPER = "Canvas";
    static final String GREY = "color-mix(in srgb, currentColor 22%, Canvas)";
    static final String DARK_GREY = "#888";

    private final int side;
    private final List<Shape> lines = new ArrayList<>();
    private final List<Shape> marks = new ArrayList<>();
    private final List<Shape> footnotes = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    /** The points that have a clue already. */
    private final Set<String> taken = new HashSet<>();

    private int[] cells = Rule.NONE;
    private boolean misstated;
    private boolean wantsWords;
    private boolean explained;
    private boolean reachesOutside;

    public Sketch(List<Rule> rules, int side) {
        this.side = side;
        rules.forEach(this::add);
    }

    /** In the order in which to paint them. */
    public List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>(lines);
        shapes.addAll(marks);
        return shapes;
    }

    /** The digits that cells are limited to, for a picture that has no pencil marks of its own. */
    public List<Shape> footnotes() {
        return List.copyOf(footnotes);
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Whether the picture needs a margin of one cell around the grid. */
    public boolean reachesOutside() {
        return reachesOutside;
    }

    /** One sentence that states a rule whole, for where there is no picture. */
    public static String inWords(Rule rule) {
        String where = Arrays.stream(rule.cells).mapToObj(rule::name).collect(Collectors.joining("-"));
        return sentence(where.isEmpty() ? rule.meaning() : rule.noun() + " on " + where + ": " + rule.meaning());
    }

    static String sentence(String clause) {
        return Words.capital(clause) + ".";
    }

    private void add(Rule rule) {
        int lineCount = lines.size();
        int markCount = marks.size();
        cells = rule.cells;
        misstated = false;
        wantsWords = false;
        explained = false;
        rule.draw(this);
        if (misstated) {
            lines.subList(lineCount, lines.size()).clear();
            marks.subList(markCount, marks.size()).clear();
        }
        if (misstated || wantsWords) {
            notes.add(inWords(rule));
        } else if (!explained && lines.size() + marks.size() > lineCount + markCount) {
            notes.add(sentence(rule.noun() + ": " + rule.meaning()));
        }
    }

    void inWords() {
        wantsWords = true;
    }

    /** Explains the shapes, in place of the rule's own noun and meaning. */
    void legend(String sentence) {
        explained = true;
        if (!misstated) {
            notes.add(sentence);
        }
    }

    /** Joins the middles of the rule's cells. */
    Sketch line(String colour, double width) {
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < cells.length; i++) {
            misstated |= i > 0 && Math.max(Math.abs(stepX(i)), Math.abs(stepY(i))) != 1;
            path.append(i == 0 ? "M" : "L").append(point(x(cells[i]), y(cells[i])));
        }
        lines.add(new Shape.Path(path.toString(), colour, width, "none", false));
        return this;
    }

    Sketch arrowhead(String colour) {
        int last = cells.length - 1;
        lines.add(new Shape.Path(
                chevron(x(cells[last]), y(cells[last]), stepX(last), stepY(last), 0.18), colour, 0.05, "none", false));
        return this;
    }

    Sketch circle(int cell, double radius, String stroke, String fill) {
        marks.add(new Shape.Path(ring(x(cell), y(cell), radius), stroke, 0.05, fill, false));
        return this;
    }

    Sketch square(int cell, double reach, String fill) {
        lines.add(0, new Shape.Path(box(x(cell), y(cell), reach), "none", 0, fill, false));
        return this;
    }

    /** Small text along the foot of a cell. */
    void footnote(int cell, String text) {
        footnotes.add(new Shape.Text(x(cell), y(cell) + 0.34, Math.min(0.22, 1.5 / text.length()), text, INK));
    }

    /** A dot on the edge between each two cells in a row. */
    void dots(String fill, String ink, String text) {
        for (int i = 1; i < cells.length; i++) {
            double[] at = onEdge(cells[i - 1], cells[i]);
            marks.add(new Shape.Path(ring(at[0], at[1], text.isEmpty() ? 0.11 : 0.15), INK, 0.025, fill, true));
            if (!text.isEmpty()) {
                marks.add(new Shape.Text(at[0], at[1], 0.22, text, ink));
            }
        }
    }

    /** An inequality's sign on the edge between two cells. */
    void pointer(int from, int to) {
        double[] at = onEdge(from, to);
        double across = x(to) - x(from);
        double down = y(to) - y(from);
        marks.add(new Shape.Path(ring(at[0], at[1], 0.14), "none", 0, PAPER, true));
        marks.add(new Shape.Path(
                chevron(at[0] + 0.07 * across, at[1] + 0.07 * down, across, down, 0.14), INK, 0.04, "none", true));
    }

    /** Text on a white disc in the middle of the rule's cells. More than two words take two lines. */
    Sketch label(String text, String outline) {
        double[] at = cells.length == 2
                ? onEdge(cells[0], cells[1])
                : new double[] {
                    Arrays.stream(cells).mapToDouble(this::x).average().orElseThrow(),
                    Arrays.stream(cells).mapToDouble(this::y).average().orElseThrow()
                };
        misstated |= cells.length > 2 && !taken.add(point(at[0], at[1]));
        marks.add(new Shape.Path(ring(at[0], at[1], cells.length == 2 ? 0.17 : 0.28), outline, 0.025, PAPER, true));
        int cut = text.indexOf(' ', text.indexOf(' ') + 1);
        if (cut < 0) {
            marks.add(new Shape.Text(at[0], at[1], cells.length == 2 ? 0.28 : 0.22, text, INK));
        } else {
            marks.add(new Shape.Text(at[0], at[1] - 0.11, 0.22, text.substring(0, cut), INK));
            marks.add(new Shape.Text(at[0], at[1] + 0.11, 0.22, text.substring(cut + 1), INK));
        }
        return this;
    }

    /** A number before the first cell, if the cells run straight in from the grid's edge and the spot is free. */
    boolean outside(String text, Frame frame) {
        if (!runsInFromTheEdge() || stepX(1) * stepY(1) != 0) {
            return false;
        }
        double x = x(cells[0]) - stepX(1);
        double y = y(cells[0]) - stepY(1);
        if (!claimOutside(x, y, text)) {
            return false;
        }
        String path = switch (frame) {
            case NONE -> "";
            case UNDERLINE -> "M" + point(x - 0.28, y + 0.3) + "h0.56";
            case SQUARE -> box(x, y, 0.32);
            case CIRCLE -> ring(x, y, 0.37);
        };
        if (!path.isEmpty()) {
            marks.add(new Shape.Path(path, DARK_GREY, 0.03, "none", true));
        }
        return true;
    }

    /** A little killer's number and arrow, if the cells are a whole diagonal and the spot before it is free. */
    boolean diagonalClue(String text) {
        if (!runsInFromTheEdge() || stepX(1) * stepY(1) == 0) {
            return false;
        }
        double across = stepX(1);
        double down = stepY(1);
        int last = cells[cells.length - 1];
        double x = x(cells[0]) - across;
        double y = y(cells[0]) - down;
        if (isOnGrid(x(last) + across, y(last) + down) || !claimOutside(x, y, text)) {
            return false;
        }
        String shaft = "M" + point(x + 0.26 * across, y + 0.26 * down) + "l" + point(0.18 * across, 0.18 * down);
        marks.add(new Shape.Path(
                shaft + chevron(x + 0.44 * across, y + 0.44 * down, across, down, 0.1), INK, 0.03, "none", true));
        return true;
    }

    private boolean claimOutside(double x, double y, String text) {
        boolean free = taken.add(point(x, y));
        if (free) {
            marks.add(new Shape.Text(x, y, 0.42, text, INK));
            reachesOutside = true;
        }
        return free;
    }

    private boolean runsInFromTheEdge() {
        return cells.length > 1
                && Math.max(Math.abs(stepX(1)), Math.abs(stepY(1))) == 1
                && IntStream.range(2, cells.length).allMatch(i -> stepX(i) == stepX(1) && stepY(i) == stepY(1))
                && !isOnGrid(x(cells[0]) - stepX(1), y(cells[0]) - stepY(1));
    }

    private boolean isOnGrid(double x, double y) {
        return Math.min(x, y) > 0 && Math.max(x, y) < side;
    }

    /** The middle of the edge between two cells or, if that has a clue already, a free spot beside it. */
    private double[] onEdge(int cell, int other) {
        misstated |= Fields.edge(cell, other, side) < 0;
        double x = (x(cell) + x(other)) / 2;
        double y = (y(cell) + y(other)) / 2;
        for (double shift : new double[] {0, 0.3, -0.3}) {
            double[] at = x(cell) == x(other) ? new double[] {x + shift, y} : new double[] {x, y + shift};
            if (!misstated && taken.add(point(at[0], at[1]))) {
                return at;
            }
        }
        misstated = true;
        return new double[] {x, y};
    }

    private int stepX(int index) {
        return cells[index] % side - cells[index - 1] % side;
    }

    private int stepY(int index) {
        return cells[index] / side - cells[index - 1] / side;
    }

    private double x(int cell) {
        return cell % side + 0.5;
    }

    private double y(int cell) {
        int row = cell / side;
        return row + 0.5;
    }

    /** Two strokes that meet at a point, and aim along a step. */
    private static String chevron(double x, double y, double across, double down, double size) {
        double scale = size / Math.max(1, Math.hypot(across, down));
        double dx = across * scale;
        double dy = down * scale;
        return "M" + point(x - dx - 0.8 * dy, y - dy + 0.8 * dx) + "L" + point(x, y) + "L"
                + point(x - dx + 0.8 * dy, y - dy - 0.8 * dx);
    }

    private static String ring(double x, double y, double radius) {
        String arc = "a" + point(radius, radius) + " 0 1 0 ";
        return "M" + point(x - radius, y) + arc + point(2 * radius, 0) + arc + point(-2 * radius, 0) + "z";
    }

    private static String box(double x, double y, double reach) {
        return "M" + point(x - reach, y - reach) + "h" + 2 * reach + "v" + 2 * reach + "h" + -2 * reach + "z";
    }

    private static String point(double x, double y) {
        return Math.round(x * 100) / 100.0 + " " + Math.round(y * 100) / 100.0;
    }
}
