package dev.bitsolve.files;

import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.RequestId;
import dev.bitsolve.schemas.SudokuRules;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one file that have been read and not yet handed out. A plain Sudoku is held back until the next entry,
 * because the text around it may give it rules. A map of regions above or below it makes it a jigsaw. A rule in words
 * has it refused, since the answer would be another puzzle's.
 */
final class Entries {
    private final String file;
    private final Queue<Entry> ready = new ArrayDeque<>();
    private long count;

    private Entry.@Nullable Found held;
    private String ruleOfHeld = "";
    /** The rule that the last title names, for the puzzles under it. */
    private String rule = "";

    private long ruleLine;
    /** A map that waits for its grid. */
    private @Nullable Row map;

    Entries(String file) {
        this.file = file;
    }

    String file() {
        return file;
    }

    /** Adds a refusal, or a request that states all its rules itself. */
    void add(Entry entry) {
        release();
        refuseLoneMap();
        rule = entry instanceof Entry.Found ? "" : rule;
        count++;
        ready.add(entry);
    }

    void refuse(Row row, String cause) {
        refuse(row.line(), ErrorCodes.BAD_BOARD, cause);
    }

    void refuse(long line, String code, String cause) {
        add(refusal(line, null, new InvalidRequestException(code, cause), ""));
    }

    Entry refusal(long line, @Nullable RequestId id, InvalidRequestException cause, String text) {
        return new Entry.Refused(file, line, cause.toProblem().message(), Reply.of(id, null, cause.toProblem()), text);
    }

    /** Runs the reading of the puzzle at this line. What that throws takes the puzzle's place. */
    void attempt(long line, Runnable reading) {
        try {
            reading.run();
        } catch (Misfit misfit) {
            refuse(misfit.line(), ErrorCodes.BAD_BOARD, String.valueOf(misfit.getMessage()));
        } catch (InvalidRequestException e) {
            add(refusal(line, null, e, ""));
        }
    }

    void found(long line, long lastLine, Request request) {
        found(new Entry.Found(file, line, lastLine, request));
    }

    /** Adds a puzzle to which the text around it may give rules. */
    void found(Entry.Found found) {
        if (!isPlainSudoku(found.request())) {
            add(found);
            return;
        }
        // A rule directly under one puzzle and apart from the next is a note on the first.
        if (held != null && ruleLine == held.lastLine() + 1 && found.line() > ruleLine + 1) {
            giveRuleToHeld();
        }
        release();
        count++;
        held = found;
        ruleOfHeld = rule;
        rule = ruleLine >= found.line() ? "" : rule;
        if (map != null) {
            map(map);
        }
    }

    /** A title names this rule, or none. A second title with no puzzle between leaves the first one's rule. */
    void title(long line, String named) {
        if (!named.isEmpty() || (held != null && held.line() > ruleLine)) {
            rule = named;
            ruleLine = line;
        }
        // A line about certain cells belongs to the puzzle just above it, or else to the next.
        if (held != null && line <= held.lastLine() + 2 && Titles.namesCell(named)) {
            giveRuleToHeld();
        }
    }

    void map(Row regions) {
        if (held == null) {
            refuseLoneMap();
            map = regions;
            return;
        }
        Entry.Found plain = held;
        held = null;
        map = null;
        ready.add(withRules(plain, rule + ruleOfHeld, regions.cells()));
        rule = "";
    }

    boolean isHolding() {
        return held != null;
    }

    /** Hands out the held Sudoku without waiting for what follows. */
    void release() {
        if (held != null) {
            ready.add(ruleOfHeld.isEmpty() ? held : withRules(held, ruleOfHeld, ""));
            held = null;
        }
    }

    void end() {
        if (held != null && ruleLine > held.lastLine()) {
            giveRuleToHeld();
        }
        release();
        refuseLoneMap();
    }

    private void giveRuleToHeld() {
        ruleOfHeld = rule.isEmpty() ? ruleOfHeld : rule;
        rule = "";
    }

    private void refuseLoneMap() {
        if (map != null) {
            Row lone = map;
            map = null;
            refuse(lone, "this looks like the regions of a jigsaw, with no grid beside it");
        }
    }

    private Entry withRules(Entry.Found plain, String words, String regions) {
        try {
            return plain.withRequest(withRules(plain.request(), words, regions));
        } catch (InvalidRequestException e) {
            return refusal(plain.line(), plain.request().id(), e, "");
        }
    }

    /** The puzzle with a map of regions, if one is given. Words that name any other rule have it refused. */
    static Request withRules(Request puzzle, String words, String regions) {
        if (!words.isEmpty() && (regions.isEmpty() || !Titles.JIGSAW.test(words))) {
            throw badBoard(InvalidRequestException.quote(words) + " beside this puzzle may be one of its rules; "
                    + "write a JSON request with the rule, or put # before the words");
        }
        if (!regions.isEmpty() && !isPlainSudoku(puzzle)) {
            throw badBoard("a map of regions stands beside a puzzle that is no plain Sudoku");
        }
        return regions.isEmpty()
                ? puzzle
                : puzzle.withRules(SudokuRules.builder().regions(regions).build())
                        .checked();
    }

    private static boolean isPlainSudoku(Request request) {
        return request.puzzle() instanceof Puzzle.Sudoku
                && request.options().given().size() == 1;
    }

    /** How many the file has given so far. */
    long count() {
        return count;
    }

    @Nullable
    Entry poll() {
        return ready.poll();
    }

    static InvalidRequestException badBoard(String cause) {
        return new InvalidRequestException(ErrorCodes.BAD_BOARD, cause);
    }

    /** "1 row", "8 rows". */
    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
