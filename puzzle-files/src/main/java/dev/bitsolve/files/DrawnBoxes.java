package dev.bitsolve.files;

import dev.bitsolve.schemas.SudokuRules;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The boxes or jigsaw regions that a grid draws with bars and rules. Of two weights of line, only the heavy counts. */
final class DrawnBoxes {
    private static final String BAR = "[" + Tokeniser.BARS + "]";
    private static final Pattern EMPTY_FIELD = Pattern.compile("(?<=" + BAR + ") (?= *+" + BAR + ")");
    private static final Pattern SIGNS = Pattern.compile("[^\\s,\"'`>;(){}\\[\\]" + Tokeniser.BARS + "]");
    private static final Pattern WORDS = Pattern.compile(SIGNS + "++");
    private static final Pattern HEAVY_BAR = Pattern.compile("[┃║‖]|\\|\\|");
    private static final String HEAVY_RULE = "=═━";

    private DrawnBoxes() {}

    static SudokuRules.Builder of(List<Row> rows) {
        int side = rows.size();
        if (side == 1 || rows.stream().allMatch(row -> row.text().equals(row.cells()) && row.above() == null)) {
            return SudokuRules.builder();
        }
        // By cell: the text between it and the cell on its left, and the sign of the ruling over it.
        String[] left = new String[side * side];
        char[] over = new char[side * side];
        Arrays.fill(left, "");
        IntStream.range(0, side).forEach(row -> locateCells(rows.get(row), row * side, side, left, over));
        BitSet light = where(left.length, cell -> Symbols.count(left[cell], Tokeniser.BARS) > 0);
        BitSet heavy = where(left.length, cell -> HEAVY_BAR.matcher(left[cell]).find());
        BitSet barred = heavy.isEmpty() && light.cardinality() < side * (side - 1) ? light : heavy;
        boolean heavyRules = rows.stream().skip(2).anyMatch(row -> Symbols.count(row.ruling(), HEAVY_RULE) > 0);
        String ruling = heavyRules ? HEAVY_RULE : "-─—–_~";
        BitSet bars = where(side, column -> barred.stream().anyMatch(cell -> cell % side == column));
        BitSet rules = where(side, row -> Symbols.count(rows.get(row).ruling(), ruling) > 0 && row > 0);
        if (rules.length() == 2 || rules.cardinality() == side - 1) {
            rules.clear(); // A table has a rule under its first row, or under each.
        }
        int usual = where(side, height -> height > 0 && side % height == 0 && height * height <= side)
                        .length()
                - 1;
        if (barred.cardinality() == side * bars.cardinality()) {
            // Where nothing is drawn, wider spaces and blank lines part the boxes.
            int width = step(bars.isEmpty() ? where(side, at -> left[at].length() > left[1].length()) : bars, side);
            int height =
                    step(rules.isEmpty() ? where(side, at -> rows.get(at).divider() == Row.Kind.GAP) : rules, side);
            if (width * height == side || (width == usual && rules.isEmpty())) {
                return SudokuRules.builder().boxes(side / width, width);
            }
            if (height * usual == side && height != usual && bars.isEmpty()) {
                if (rules.isEmpty()) {
                    String doubt = "the gap above this row may mark boxes of " + height + " rows";
                    throw new Misfit(rows.get(height), doubt + "; draw bars between the boxes, or close it");
                }
                return SudokuRules.builder().boxes(height, usual);
            }
        } else {
            int[] regions = Walls.enclosures(
                    side, (cell, next) -> next == cell + 1 ? barred.get(next) : ruling.indexOf(over[next]) >= 0);
            if (IntStream.of(regions)
                    .allMatch(one ->
                            where(regions.length, at -> regions[at] == one).cardinality() == side)) {
                return SudokuRules.builder().regions(regions);
            }
        }
        if (bars.stream().anyMatch(bar -> bar % (side / usual) > 0)
                || rules.stream().anyMatch(at -> at % usual > 0)) {
            throw Entries.badBoard(
                    "the drawn lines do not enclose " + side + " boxes or regions of " + side + " cells");
        }
        return SudokuRules.builder();
    }

    private static void locateCells(Row row, int first, int side, String[] left, char[] over) {
        String text =
                row.cells().contains(" ") ? EMPTY_FIELD.matcher(row.text()).replaceAll(".") : row.text();
        List<MatchResult> cells = WORDS.matcher(text).results().toList();
        cells = cells.size() >= side ? cells : SIGNS.matcher(text).results().toList();
        boolean leading = row.aside() == Row.Aside.NOTE || row.aside() == Row.Aside.LABEL;
        int label = leading ? 0 : cells.size() - side;
        for (int i = 0; i < side && cells.size() >= side; i++) {
            int column = cells.get(label + i).start();
            left[first + i] =
                    i == 0 ? "" : text.substring(cells.get(label + i - 1).end(), column);
            over[first + i] = column < row.ruling().length() ? row.ruling().charAt(column) : ' ';
        }
    }

    /** The distance between lines that part the side evenly, else 0. */
    private static int step(BitSet lines, int side) {
        int step = lines.nextSetBit(0);
        return step > 1 && side % step == 0 && lines.equals(where(side, at -> at > 0 && at % step == 0)) ? step : 0;
    }

    private static BitSet where(int count, IntPredicate test) {
        return IntStream.range(0, count).filter(test).collect(BitSet::new, BitSet::set, BitSet::or);
    }
}
