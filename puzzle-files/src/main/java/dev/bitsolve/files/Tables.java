package dev.bitsolve.files;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a table of puzzles begins and ends. It begins with a row in which one column holds a puzzle, with the
 * rows of that width directly above it, or with a header that names such a column. From there each row gets one entry.
 */
final class Tables {
    /** Spaces and colons part prose too, so they come last, and there a row without a puzzle needs an id or a header. */
    private static final List<Character> SEPARATORS = List.of('\t', ',', ';', '|', ' ', ':');

    private static final Pattern COMMENT = Pattern.compile("\\s*+(?:#|//|%).*");
    private static final Pattern NO_ROW =
            Pattern.compile("\\s*+(?:[\\[{(#%:].*|//.*|sep=.|\\d++[xj]\\w*+:.*|[01/ ]++|[bwBW/ ]++)");
    private static final Pattern EMPTY_ROW = Pattern.compile("[\\s,;|\"]*+|[\\s|:+]*+[-=]{3}[\\s|:+=-]*+");
    private static final Pattern FRAMED = Pattern.compile("^\\|(.*)\\|\\s*+$");
    private static final Pattern USUAL_NAME = Pattern.compile("(?i)\\bid\\b|name|title|puzzle|sudoku|grid|board|cell");

    private final Input input;
    private final Runs runs;
    private final Flags flags;
    private final Entries entries;
    private @Nullable Table table;
    /** Whether only comments have come since the last row. */
    private boolean adjacent;
    /** By separator, so that each line is searched once: the fields of the line at which the last search stopped. */
    private final Map<Character, Map.Entry<Long, List<String>>> stops = new HashMap<>();

    Tables(Input input, Flags flags, Entries entries, Runs runs) {
        this.input = input;
        this.runs = runs;
        this.flags = flags;
        this.entries = entries;
    }

    /** Whether the line belongs to the table above it, which then has taken it. */
    boolean continues(long line, String row) throws IOException {
        Table open = table;
        if (open == null) {
            return false;
        }
        List<String> fields = fields(row, open.separator());
        boolean fits = fields.size() == open.width() && (adjacent || open.width() > 1);
        boolean usual = fits && fields.get(open.columns().get(0)).length() == Table.CELLS;
        if (usual && !row.startsWith("#") && !hasOddQuote(row)) {
            return take(open, line, fields);
        }
        if (EMPTY_ROW.matcher(row).matches() && !(adjacent && row.equals("\"\""))) {
            adjacent &= !row.isBlank();
            return !row.isBlank() && (fits || adjacent);
        }
        boolean hashedId = fits && !open.header().isEmpty() && row.startsWith("#") && !row.startsWith("# ");
        if (COMMENT.matcher(row).matches() && !hashedId) {
            return false;
        }
        fields = withQuotedLines(open, row, fields);
        adjacent = isRowOf(open, fields, row);
        table = adjacent || !open.header().isEmpty() ? open : null;
        return adjacent && take(open, line, fields);
    }

    /** Directly under a row, even a line of another width is one, unless it is a title or begins something else. */
    private boolean isRowOf(Table open, List<String> fields, String row) {
        boolean headed = !open.header().isEmpty();
        boolean prose = isProse(open.separator());
        if (open.holdsPuzzle(fields)) {
            return prose ? fields.size() == open.width() : fields.size() > 1 || (adjacent && open.width() == 1);
        }
        boolean puzzleElsewhere = Table.puzzleColumn(fields) >= 0;
        boolean hasId = open.idColumn() == 0
                && fields.size() > 1
                && Titles.ID.test(fields.get(0))
                && fields.size() <= open.width();
        if ((puzzleElsewhere && !headed)
                || Table.namedColumn(fields) >= 0
                || (prose && !hasId && !(headed && fields.size() == open.width()))) {
            return false;
        }
        if (fields.size() == open.width() && fields.size() > 1 && !prose) {
            return adjacent || headed;
        }
        boolean title = !headed && fields.size() == 1 && row.strip().contains(" ");
        Row cells = Tokeniser.row(0, row, Row.Aside.NONE);
        boolean grid = (cells.sure() && cells.aside() == Row.Aside.NONE && cells.width() > 1)
                || row.matches("\\s*+[\\[`].*|\\d++ ?x ?\\d++");
        return adjacent && !title && (puzzleElsewhere || !grid);
    }

    /** Whether a table begins with the line, and has taken it. */
    boolean begins(long line, String row) throws IOException {
        if (NO_ROW.matcher(row).matches() || EMPTY_ROW.matcher(row).matches()) {
            return false;
        }
        for (char separator : SEPARATORS) {
            // The spaces in a link are plus signs that were lost on the way.
            boolean parts = row.indexOf(separator) >= 0 && !(isProse(separator) && FPuzzlesLinks.isIn(row));
            if (parts && !(separator == ':' && row.contains(" ")) && begins(line, row, separator)) {
                return true;
            }
        }
        List<String> name = List.of(row.replace("\"", "").strip());
        return line == 1 && Table.namedColumn(name) == 0 && open(Table.of(',', name, name, 0));
    }

    private boolean begins(long line, String row, char separator) throws IOException {
        List<String> first = fields(row, separator);
        int named = Table.namedColumn(first);
        List<String> good = Table.puzzleColumn(first) < 0 ? goodRowBelow(line, first, separator) : first;
        boolean prose = isProse(separator);
        int column = Table.puzzleColumn(good);
        if (column < 0) {
            column = named >= 0 && !prose && !row.contains(", ") ? named : prose ? -1 : Table.solvedColumn(first);
        }
        if (column < 0 || first.size() < 2 || (prose && first.size() >= Table.CELLS)) {
            return false;
        }
        // A header is words above ids with numbers. Above ids that are words too, it needs a usual name.
        boolean numbered = Table.shape(good.get(0)).contains("0") || good.size() >= Table.CELLS;
        boolean likeRow =
                good.equals(first) || (numbered && Table.shape(first.get(0)).equals(Table.shape(good.get(0))));
        boolean names = !likeRow
                && !prose
                && Titles.areNames(first)
                && (numbered || USUAL_NAME.matcher(row).find());
        if (named >= 0 || names || Margins.counts(Symbols.ofWords(first).strip())) {
            return open(Table.of(separator, first, good, column));
        }
        // A spreadsheet pads a title with empty fields.
        boolean padded = String.join("", first).equals(first.get(0)) && (first.size() > 2 || row.contains(" "));
        Table found = Table.of(separator, List.of(), good, column);
        return (likeRow || !(padded || prose)) && take(found, line, withQuotedLines(found, row, first));
    }

    /** The first row with a puzzle, if it has this one's width and no header or other text comes first; else this one. */
    private List<String> goodRowBelow(long line, List<String> first, char separator) throws IOException {
        Map.Entry<Long, List<String>> stop = stops.get(separator);
        if (stop == null || stop.getKey() <= line) {
            List<String> lines = input.lookAhead(next -> next.indexOf(separator) < 0
                    || Table.namedColumn(fields(next, separator)) >= 0
                    || Table.puzzleColumn(fields(next, separator)) >= 0);
            stop = Map.entry(
                    line + lines.size(), lines.isEmpty() ? first : fields(lines.get(lines.size() - 1), separator));
            stops.put(separator, stop);
        }
        List<String> last = stop.getValue();
        return last.size() == first.size() && Table.puzzleColumn(last) >= 0 ? last : first;
    }

    /** A quoted field may span lines. A quote that is still open at the next good row was a stray one. */
    private List<String> withQuotedLines(Table open, String row, List<String> fields) throws IOException {
        char separator = open.separator();
        if (!hasOddQuote(row) || isProse(separator)) {
            return fields;
        }
        List<String> lines =
                input.lookAhead(next -> hasOddQuote(next) || Table.puzzleColumn(fields(next, separator)) >= 0);
        String last = lines.isEmpty() ? "" : lines.get(lines.size() - 1);
        if (!hasOddQuote(last) || !(last.endsWith("\"") || last.contains("\"" + separator))) {
            return fields;
        }
        for (int i = 0; i < lines.size(); i++) {
            input.skipLine();
        }
        return fields(row + "\n" + String.join("\n", lines), separator);
    }

    private static List<String> fields(String line, char separator) {
        if (!isProse(separator) && line.indexOf('"') >= 0) {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofCsvRecord(line)
                    .stream()
                    .limit(1)
                    .flatMap(quoted -> quoted.getFields().stream().map(String::strip))
                    .toList();
        }
        String row = isProse(separator) && line.contains("#") ? Clutter.withoutComment(line) : line;
        String bare = separator == ' ' ? row.strip() : row;
        bare = separator == '|' ? FRAMED.matcher(bare).replaceFirst("$1") : bare;
        List<String> fields = Arrays.asList(bare.split(separator == '|' ? "\\|" : String.valueOf(separator), -1));
        fields.replaceAll(String::strip);
        return separator == ' '
                ? fields.stream().filter(word -> !word.isEmpty()).toList()
                : fields;
    }

    private static boolean isProse(char separator) {
        return separator == ' ' || separator == ':';
    }

    private static boolean hasOddQuote(String line) {
        return line.indexOf('"') >= 0 && Symbols.count(line, "\"") % 2 == 1;
    }

    private boolean open(Table found) {
        table = found;
        adjacent = true;
        return true;
    }

    private boolean take(Table found, long line, List<String> fields) {
        runs.end();
        found.read(line, fields, flags, entries);
        return open(found);
    }
}
