package dev.bitsolve.files;

import dev.bitsolve.schemas.Choice;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Limits;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestId;
import dev.bitsolve.schemas.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a table that has one puzzle a row.
 *
 * @param header in lower case; empty if there is none
 * @param columns the one that holds the puzzle, or 81 in the order of their cells
 * @param idColumn -1 if there is none
 * @param rules the columns that the header names as a rule, such as {@code cages}
 */
record Table(char separator, List<String> header, int width, List<Integer> columns, int idColumn, List<Integer> rules) {
    static final int CELLS = 81;

    private static final Pattern CELL_COLUMNS = Pattern.compile("(?=.*[2-9])(?:[0-9.]{81,}|[1-9 ]{81,})");
    private static final Pattern NUMBER = Pattern.compile("\\d++");

    /** @param row a good one, whose puzzle begins in this column */
    static Table of(char separator, List<String> names, List<String> row, int column) {
        List<String> header = lowerCase(names);
        List<Integer> cells = cellColumns(header, row);
        List<Integer> columns = cells.isEmpty() ? List.of(column) : cells;
        boolean mayBeId = separator == ' ' ? Titles.ID.test(row.get(0)) : !OneLiners.isSudoku(row.get(0));
        int id = !header.contains("id") && mayBeId && !columns.contains(0) ? 0 : header.indexOf("id");
        List<Integer> rules = where(header, at -> Titles.RULE_FIELD.test(header.get(at)));
        return new Table(separator, header, row.size(), columns, id, rules);
    }

    /** A stretch of fields of one cell each. If it is longer than a puzzle and its solution, each row is refused. */
    private static List<Integer> cellColumns(List<String> header, List<String> row) {
        Matcher stretch = CELL_COLUMNS.matcher(row.size() < CELLS || row.size() > 1000 ? "" : Symbols.ofWords(row));
        List<Integer> cells = new ArrayList<>();
        if (stretch.find()) {
            cells.addAll(where(row, at -> at >= stretch.start() && at < stretch.end()));
        }
        if (!cells.isEmpty() && header.size() == row.size()) {
            // An id or a rating of one digit looks like a cell, but its name is not like theirs.
            String usual = shape(header.get(cells.get(CELLS / 2)));
            List<Integer> alike = where(header, at -> shape(header.get(at)).equals(usual));
            cells.removeIf(at -> header.get(at).matches("|id") || (alike.size() == CELLS && !alike.contains(at)));
            // A tool may have sorted the columns as c1, c10, c11...
            cells.sort(Comparator.comparing(at -> alike.size() == CELLS ? "%40s".formatted(header.get(at)) : ""));
        }
        return cells.size() == 2 * CELLS ? cells.subList(0, CELLS) : cells;
    }

    /** Where the one puzzle that is still to be solved begins, else -1. Alone on its line, a puzzle is no table. */
    static int puzzleColumn(List<String> row) {
        List<Integer> found = cellColumns(List.of(), row).stream().limit(1).toList();
        found = found.isEmpty() ? where(row, at -> OneLiners.plainSudoku(row.get(at)) != null) : found;
        found = found.isEmpty() ? where(row, at -> isPuzzle(row, at) && !OneLiners.isSolved(row.get(at))) : found;
        return only(found, row);
    }

    /** A full grid is the puzzle where a table has no other. */
    static int solvedColumn(List<String> row) {
        return only(where(row, at -> isPuzzle(row, at)), row);
    }

    private static int only(List<Integer> found, List<String> row) {
        return found.size() == 1 && where(row, at -> !row.get(at).isEmpty()).size() > 1 ? found.get(0) : -1;
    }

    /** Where a header names the puzzles, else -1. */
    static int namedColumn(List<String> row) {
        List<String> names = Titles.areNames(row) ? lowerCase(row) : List.of();
        Optional<String> name =
                Titles.PUZZLE_FIELDS.stream().filter(names::contains).findFirst();
        return name.map(names::indexOf).orElse(-1);
    }

    /** The name without its numbers, in which {@code p1} and {@code p20} are alike. */
    static String shape(String name) {
        return NUMBER.matcher(name).replaceAll("0");
    }

    boolean holdsPuzzle(List<String> row) {
        int at = columns.get(0);
        return at < row.size() && (columns.size() > 1 ? OneLiners.isSudoku(puzzle(row)) : isPuzzle(row, at));
    }

    /** Adds the row's one entry, under its id if that is one that a request can have. */
    void read(long line, List<String> row, Flags flags, Entries entries) {
        String puzzle = puzzle(row);
        Flags own = flags;
        String regions = "";
        String rule = "";
        RequestId id = null;
        for (int at = 0; at < row.size(); at++) {
            String field = row.get(at);
            String name = at < header.size() ? header.get(at) : "";
            Target target = at == columns.get(0) + 1 || name.equals("target") ? target(row, at) : null;
            if (at == idColumn) {
                id = field.isEmpty() || field.length() > Limits.ID_CHARACTERS ? null : RequestId.of(field);
            } else if (target != null) {
                own = flags.withTarget(target);
            } else if (field.length() == puzzle.length() && at != columns.get(0) && Symbols.isMap(field)) {
                regions = field;
            } else if (rules.contains(at) ? !Titles.NO_RULE.test(field) : Titles.isRule(name, field)) {
                rule = (name + " " + field).strip();
            }
        }
        try {
            Entry.Found found = TextPuzzles.readOne(entries.file(), line, puzzle, own);
            Request request = Entries.withRules(found.request(), rule, regions);
            entries.found(found.withRequest(id == null ? request : request.withId(id)));
        } catch (InvalidRequestException e) {
            entries.add(entries.refusal(line, id, e, puzzle));
        }
    }

    private String puzzle(List<String> row) {
        if (columns.size() == 1) {
            return columns.get(0) < row.size() ? row.get(columns.get(0)) : "";
        }
        List<String> cells =
                columns.stream().filter(at -> at < row.size()).map(row::get).toList();
        return Symbols.ofWords(cells).replace(' ', '.');
    }

    /** A Sudoku, a link, or a board: with slashes, with a target after it, or too long for a number and square. */
    private static boolean isPuzzle(List<String> row, int at) {
        String field = row.get(at);
        if (field.length() > 3 && Symbols.count(field, "01/" + Symbols.COLOURS) == field.length()) {
            boolean shaped = field.indexOf('/') > 1 || target(row, at + 1) != null || Symbols.side(field.length()) > 3;
            return shaped && Symbols.isBoard(field.replace("/", ""));
        }
        boolean oneWord = field.length() > 25 && Tokeniser.words(field).equals(List.of(field)) && !field.contains("#");
        return (oneWord && OneLiners.isSudoku(field) && !Symbols.isMap(field)) || FPuzzlesLinks.isIn(field);
    }

    private static @Nullable Target target(List<String> row, int at) {
        return at < row.size() && row.get(at).length() <= 6
                ? Choice.named(row.get(at).toLowerCase(Locale.ROOT), List.of(Target.Named.values()))
                : null;
    }

    private static List<String> lowerCase(List<String> names) {
        return names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    }

    private static List<Integer> where(List<String> row, IntPredicate test) {
        return IntStream.range(0, row.size()).filter(test).boxed().toList();
    }
}
