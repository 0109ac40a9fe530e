package dev.bitsolve.files;

import static dev.bitsolve.files.Entries.count;

import dev.bitsolve.files.Row.Aside;
import dev.bitsolve.files.Row.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Cuts a run into flip or Lights Out boards. The size above them decides, or else a square is trusted. Any other shape
 * is a board too, so a wrong cut would go unnoticed: where a second reading fits, it refuses.
 */
final class BoardShapes {
    private static final Pattern SIDE_BY_SIDE = Pattern.compile("\\w \\w(?: {2,}+| \\| )\\w \\w");
    private static final Pattern ONES = Pattern.compile("(?<!\\d)1(?:[ ,]{0,2}1)*+(?!\\d)");

    private BoardShapes() {}

    /** @param titles those that touch the rows */
    static List<List<Row>> cut(List<Row> rows, Heading heading, List<Row> titles) {
        Row top = rows.get(0);
        int height = rows.size();
        int width = Row.usualWidth(rows);
        if (heading.givesSize()) {
            boolean flat = top.width() == heading.first() * heading.second();
            if (!flat && (height % heading.first() != 0 || width != heading.second())) {
                String size = count(heading.first(), "row") + " of " + heading.second();
                throw new Misfit(top, "the size above the board is " + size + ", but it has " + Row.shape(rows));
            }
            return every(flat ? 1 : heading.first(), rows);
        }
        if (top.line() == rows.get(height - 1).line()) {
            return List.of(rows);
        }
        List<List<Row>> parts = new ArrayList<>();
        for (Row row : rows) {
            if (parts.isEmpty() || row.above() != null) {
                parts.add(new ArrayList<>());
            }
            parts.get(parts.size() - 1).add(row);
        }
        if (parts.size() > 1 && !isOneBoard(parts, rows, width)) {
            return parts.stream()
                    .flatMap(part -> cut(part, Heading.NONE, titles).stream())
                    .toList();
        }
        if (!(heading.first() == height && height == width) && areFlat(rows, width)) {
            return every(1, rows);
        }
        requirePlainLabels(rows, width);
        if (heading.mayCount(height)) {
            if (height % heading.first() != 0 || height == width) {
                String doubt = " above is neither the side nor plainly the number of boards in ";
                throw new Misfit(top, "the " + heading.first() + doubt + Row.shape(rows));
            }
            return every(height / heading.first(), rows);
        }
        if (Symbols.isFlip(top.cells()) && width == 4 && height > 4 && height % 4 == 0 && heading.first() != height) {
            throw oneOrSeveral(rows, "4x4");
        }
        if (height != width && width > 2) {
            titles.forEach(title -> requireNoLostRow(title, rows, width));
        }
        return List.of(rows);
    }

    /** Parts that add up to a square are one board, unless each is a board by itself. Ruling may be a table's. */
    private static boolean isOneBoard(List<List<Row>> parts, List<Row> rows, int width) {
        boolean ruled = parts.stream().skip(1).allMatch(part -> part.get(0).divider() == Kind.RULING);
        boolean titled = rows.stream().skip(1).anyMatch(row -> row.divider() == Kind.TITLE);
        boolean square = rows.size() == width;
        boolean flat = Symbols.side(width) > (square || ruled ? 3 : 2);
        int first = parts.get(0).size();
        int fewest = ruled ? width : square && (width <= 4 || 2 * parts.size() != width) ? 3 : 2;
        boolean eachABoard = flat || parts.stream().allMatch(part -> part.size() >= fewest);
        boolean table = first == 1 && (parts.size() == 2 || parts.size() == rows.size());
        if (!square && eachABoard) {
            return false;
        }
        if (ruled ? square || table : square && !titled && !eachABoard) {
            return true;
        }
        String others = first * parts.size() == rows.size() ? "of " + first + "x" + width : "smaller ones";
        throw new Misfit(
                rows.get(0),
                "this may be one %dx%d board or %d %s; put a line with rows and columns above each board"
                        .formatted(rows.size(), width, parts.size(), others));
    }

    /** Whether each line is a board of its own. Lines are rows while they make something near a square. */
    private static boolean areFlat(List<Row> rows, int width) {
        int height = rows.size();
        int side = Symbols.side(width);
        boolean classic = side == 4 && Symbols.isFlip(rows.get(0).cells());
        if (height == width && !classic) {
            return false;
        }
        if (side >= 4 && (classic ? height != 16 : 2 * height < width || height > 2 * width)) {
            return true;
        }
        if (side >= 4 || (side == 3 && rows.get(0).words().size() < width)) {
            throw oneOrSeveral(rows, side + "x" + side);
        }
        boolean grouped = rows.stream()
                .allMatch(
                        row -> row.grouped() || SIDE_BY_SIDE.matcher(row.text()).find());
        if (grouped || (width == 1 && height > 3) || (width >= 20 && 6 * height <= width && width <= 256)) {
            throw oneOrSeveral(rows, "another shape");
        }
        return false;
    }

    private static Misfit oneOrSeveral(List<Row> rows, String shape) {
        return new Misfit(
                rows.get(0),
                "%s may be one board or several of %s; put blank lines between boards, or their size above, such as \"%d %d\" for one"
                        .formatted(Row.shape(rows), shape, rows.size(), Row.usualWidth(rows)));
    }

    /** Words beside only some rows may make a title of such a row, or begin another board. */
    private static void requirePlainLabels(List<Row> rows, int width) {
        boolean some = rows.stream().anyMatch(row -> row.aside() == Aside.NONE);
        for (int i = 0; some && i < rows.size(); i++) {
            Row row = rows.get(i);
            boolean number = row.words().size() == 1 && Symbols.all(row.cells(), Symbols.LIGHTS);
            boolean squareWithout = (i == 0 || i == width) && rows.size() == width + 1;
            boolean inside = i > 0 && row.aside() != Aside.NOTE && rows.size() != width;
            if (row.aside() != Aside.NONE && (inside || (number && (squareWithout || row.aside() == Aside.TITLE)))) {
                throw new Misfit(
                        row,
                        "this line may be a title or a row of the board; put # before a title, or the size above the board");
            }
        }
    }

    /** A title that touches the board must not hold one more row, nor spaced cells that are one short of it. */
    private static void requireNoLostRow(Row title, List<Row> rows, int width) {
        if (title.line() != rows.get(0).line() - 1
                && title.line() != rows.get(rows.size() - 1).line() + 1) {
            return;
        }
        String text = title.text().replace("www.", "");
        for (char state : Symbols.states(Row.join(rows)).toCharArray()) {
            text = text.replace(state, '1');
        }
        if (ONES.matcher(text).results().anyMatch(ones -> {
            int cells = Symbols.count(ones.group(), "1");
            return Math.abs(cells - width) <= (cells < ones.group().length() ? 1 : 0);
        })) {
            throw new Misfit(
                    title,
                    "this line may hold a row of the board beside it; part the two with a blank line, or put the size above the board");
        }
    }

    static <T> List<List<T>> every(int height, List<T> rows) {
        return IntStream.range(0, rows.size() / height)
                .mapToObj(i -> rows.subList(i * height, (i + 1) * height))
                .toList();
    }
}
