package dev.bitsolve.files;

import static dev.bitsolve.files.Entries.badBoard;
import static dev.bitsolve.files.Symbols.count;
import static dev.bitsolve.schemas.InvalidRequestException.quote;

import dev.bitsolve.files.Row.Aside;
import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Request;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the puzzles or the rows that each line holds, among labels, notes and brackets, and hands them on. */
final class TextPuzzles {
    /** Enough for the rows of any board, with all that stands between them. */
    private static final int MOST_PARTS = 5000;

    /** The commonest lines, which have nothing to take off. */
    private static final Pattern BARE = Pattern.compile("[\\d.]{9}|[01bw]{3,25}+(?:/[01bw]{3,25}+){0,24}+");

    private static final Pattern BESIDE_CELLS = Pattern.compile("[:=←→]++|<-++|(?<!-)-++>");
    private static final Pattern BETWEEN_BOARDS = Pattern.compile("(?<=[\\]}][\\]}]),?\\s*+(?=[\\[{])");
    private static final Pattern BETWEEN_ROWS = Pattern.compile("[\\[\\](){}/]|\\\\[n\\\\]");
    private static final Pattern SEMICOLON_AFTER_ROW = Pattern.compile("[\\w.](?:, ?| ++)[\\w.]++ ?;");
    private static final Pattern SOME_ROWS_OF_LIST =
            Pattern.compile("[^\\])}][\\])}],\\s*+[\\[({][^\\])}]*+[\\])}],?\\s*+$|^[^\\]]*;\\s*+$");
    private static final Pattern NESTED_ROW = Pattern.compile("\\s*+\\[\\[[01, ]{1,45}]].*");

    private final Flags flags;
    private final Entries entries;
    private final Runs runs;
    private int openBrackets;
    /** Whether the last line ended in a separator or an opening bracket. */
    private boolean continued;

    TextPuzzles(Flags flags, Entries entries, Runs runs) {
        this.flags = flags;
        this.entries = entries;
        this.runs = runs;
    }

    /** The puzzle in a field of a table or an object. Anything but one puzzle throws. */
    static Entry.Found readOne(String file, long line, String field, Flags flags) {
        Request sudoku = flags.allowSudoku() ? OneLiners.plainSudoku(field) : null;
        if (sudoku != null) {
            return new Entry.Found(file, line, line, sudoku);
        }
        Entries entries = new Entries(file);
        if ((field.length() > 3 || flags.target() != null) && !Titles.isMissing(field)) {
            Runs runs = new Runs(flags, entries);
            TextPuzzles reader = new TextPuzzles(flags, entries, runs);
            field.lines().forEach(text -> reader.read(line, text));
            runs.close();
            entries.end();
        }
        Entry first = entries.poll();
        if (first instanceof Entry.Found found && entries.count() == 1) {
            return found;
        }
        String none = field.isEmpty() ? "the puzzle is missing" : quote(field) + " is not one puzzle";
        throw badBoard(first instanceof Entry.Refused refused ? refused.cause() : none);
    }

    /** Whether the line opens a row of a nested list and does not close it. */
    boolean leavesRowOpen(String line) {
        return line.lastIndexOf('[') > line.lastIndexOf(']') && openBrackets + count(line, "[") - count(line, "]") > 1;
    }

    void read(long line, String raw) {
        if (BARE.matcher(raw).matches()) {
            add(Stream.of(raw.split("/")).map(cells -> Row.plain(line, cells)).toList(), raw);
        } else if (!raw.stripLeading().startsWith("#") && FPuzzlesLinks.isIn(raw)) {
            FPuzzlesLinks.read(line, raw, entries, runs);
        } else {
            String text = Clutter.withoutComment(raw);
            try {
                if (!SoloId.read(line, text, entries, runs)) {
                    readWords(line, Clutter.withPlainLabels(Links.toCells(text)));
                }
            } catch (InvalidRequestException e) {
                runs.end();
                if (Titles.namesCell(text)) {
                    entries.title(line, text.strip());
                }
                entries.add(entries.refusal(line, null, e, ""));
            }
        }
    }

    private void readWords(long line, String whole) {
        if (whole.contains("\"board\"") && whole.contains(":")) {
            throw new InvalidRequestException(ErrorCodes.NOT_JSON, "a JSON request must start with {");
        }
        String rule = Titles.ruleIn(whole);
        if (!rule.isEmpty() && !Titles.namesCell(whole)) {
            runs.end();
            entries.title(line, rule);
        }
        List<String> sudokus = OneLiners.in(whole);
        for (String sudoku : sudokus) {
            runs.end();
            Formats.readOne(List.of(Row.plain(line, sudoku)), Heading.NONE, flags, entries);
        }
        if (sudokus.isEmpty()) {
            readRows(line, Clutter.withoutSyntax(whole));
        }
    }

    /** Finds the cells in {@code Start: 110} and in {@code 110 <- top}. Two rivals stay together, to be refused. */
    private void readRows(long line, String text) {
        boolean worded = text.chars().anyMatch(Character::isLetterOrDigit) || text.contains(" <");
        List<String> pieces = List.of(BESIDE_CELLS.split(text, worded ? -1 : 1));
        String best =
                pieces.stream().max(Comparator.comparingInt(Tokeniser::cellsIn)).orElseThrow();
        int most = pieces.size() == 1 ? 0 : Tokeniser.cellsIn(best);
        boolean rivals = most > 0
                && pieces.stream()
                                .filter(piece -> Tokeniser.cellsIn(piece) > Math.max(2, most / 2))
                                .count()
                        > 1;
        String cells = rivals ? String.join(" to ", pieces) : most == 0 ? text : best;
        Aside aside = rivals || most == 0 ? Aside.NONE : pieces.lastIndexOf(best) > 0 ? Aside.LABEL : Aside.NOTE;
        for (String board : BETWEEN_BOARDS.split(cells, -1)) {
            List<Row> rows = rows(line, board, aside);
            if (Titles.namesCell(text) || (!rows.get(0).sure() && !Titles.allow(text))) {
                throw badBoard(
                        quote(text.strip()) + " is neither a puzzle nor a title; put # before it if it is a comment");
            }
            add(rows, board);
        }
    }

    /** Brackets begin and end a puzzle. So do several rows on a line, unless they are only some rows of a list. */
    private void add(List<Row> rows, String text) {
        if (text.isBlank() && continued && openBrackets > 0) {
            return; // A blank line or a comment does not end a list.
        }
        Row top = rows.get(0);
        int opened = count(text, "[({") - count(text, "])}");
        openBrackets = Math.max(0, openBrackets + opened);
        boolean several = rows.size() > 2 || (rows.size() == 2 && rows.get(1).width() == top.width());
        boolean oneRow = rows.size() == 1 && NESTED_ROW.matcher(text).matches();
        boolean partOfList = continued && SOME_ROWS_OF_LIST.matcher(text).find();
        boolean whole = oneRow || (several && opened == 0 && !partOfList);
        continued = !whole && Stream.of(",", ";", "[", "(", "{").anyMatch(text.strip()::endsWith);
        if (whole || opened > 0) {
            runs.end();
        }
        if (oneRow) {
            runs.add(Tokeniser.row(top.line(), "1 " + top.width(), Aside.NONE));
        }
        rows.forEach(runs::add);
        if (whole || opened < 0 || (several && text.contains("]]"))) {
            runs.end();
        }
    }

    /** Brackets and slashes part rows. Among brackets stand names and notes too, such as np.array and (row 3). */
    private static List<Row> rows(long line, String text, Aside aside) {
        String parted = SEMICOLON_AFTER_ROW.matcher(text).find() ? text.replace(';', '/') : text;
        if (!BETWEEN_ROWS.matcher(parted).find() || PencilMarks.isRow(Tokeniser.words(text))) {
            return List.of(Tokeniser.row(line, text, aside));
        }
        List<Row> parts = BETWEEN_ROWS
                .splitAsStream(parted)
                .limit(MOST_PARTS)
                .map(part -> Tokeniser.row(line, part, Aside.NONE))
                .filter(row -> row.width() > 0)
                .toList();
        int widest = parts.stream().filter(Row::sure).mapToInt(Row::width).max().orElse(0);
        List<Row> rows = parts.stream()
                .filter(row -> count(text, "[](){}") == 0
                        || isPlain(row)
                        || (row.width() == widest && (2 * row.words().size() > widest || row.twoState())))
                .toList();
        String cells = Row.join(rows);
        long plain = rows.stream().filter(TextPuzzles::isPlain).count();
        boolean mostlyPlain = 2 * plain >= rows.size() + (text.contains(" ") ? 1 : 0);
        if (rows.size() > 1 && mostlyPlain && (cells.length() >= 16 || Symbols.isBoard(cells))) {
            return rows.stream().map(row -> Row.plain(line, row.cells())).toList();
        }
        if (rows.size() != 1) {
            return List.of(Tokeniser.row(line, text, aside));
        }
        Row only = rows.get(0);
        Aside words = parts.size() == 1 ? Aside.NONE : only.equals(parts.get(0)) ? Aside.NOTE : Aside.TITLE;
        return only.words().size() > 1
                ? rows
                : List.of(Tokeniser.row(line, only.text(), aside == Aside.NONE ? words : aside));
    }

    private static boolean isPlain(Row row) {
        return row.aside() == Aside.NONE && (row.sure() || row.twoState());
    }
}
