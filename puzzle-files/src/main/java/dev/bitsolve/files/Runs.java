package dev.bitsolve.files;

import dev.bitsolve.files.Row.Aside;
import dev.bitsolve.files.Row.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers rows into runs for {@link Formats}, by three rules. A doubtful line is a row if it resembles a row that it
 * touches. A gap or a title ends a <em>part</em>. Parts of one width stay one run while they are short of a square.
 */
final class Runs {
    /** A whole number of grids of every Sudoku size. So many rows with no gap are read without seeing their end. */
    private static final int LONGEST = 3600;
    /** More rows than any board has, so that the end of a long run is not taken for one. */
    private static final int KEPT_BACK = 600;

    private static final int MOST_CELLS = 1 << 22;
    private static final Row GAP = Tokeniser.row(0, "", Aside.NONE);

    private final Flags flags;
    private final Entries entries;
    private final List<Row> rows = new ArrayList<>();
    /** The titles that touch those rows. */
    private final List<Row> titles = new ArrayList<>();

    private int partStart;
    private Heading heading = Heading.NONE;
    private @Nullable Row above;
    /** Numbers, a title or an ornament that the next line may show to be a row. */
    private @Nullable Row undecided;

    private boolean answeredEarly;
    private boolean overflowed;

    Runs(Flags flags, Entries entries) {
        this.flags = flags;
        this.entries = entries;
    }

    void add(Row row) {
        // In a grid with spaces for blanks, a line of spaces as long as the last one is a row.
        boolean spaced = isOpen()
                && SpacedGrid.isRow(last())
                && row.text().equals(" ".repeat(last().text().length()));
        boolean underBoard = !rows.isEmpty() && last().twoState() && !SpacedGrid.isRow(last());
        boolean blank = row.cells().isBlank() && !spaced && (row.kind() == Kind.GAP || underBoard);
        if (blank && undecided != null && Heading.isNumbers(undecided) && !(isOpen() && undecided.twoState())) {
            return; // A heading may have a blank line under it.
        }
        decide(blank ? null : row);
        if (blank) {
            divide(GAP);
        } else if (spaced || (row.sure() && !Heading.isNumbers(row)) || (isOpen() && continuesPart(row))) {
            append(row);
        } else {
            undecided = row;
        }
    }

    /** A word or a number in place of a row is a damaged row, as long as the puzzle lacks one. */
    private boolean continuesPart(Row row) {
        boolean asWide = row.width() == last().width();
        if (Heading.isNumbers(row)) {
            boolean mayBeHeading = !heading.equals(Heading.NONE) && rows.size() % height() == 0;
            boolean mayBeRow = row.width() > 2 && !row.text().contains("x");
            boolean like = mayBeRow ? (asWide || isLacking()) : (asWide && isLacking());
            return !mayBeHeading && (row.twoState() ? last().twoState() : like || SpacedGrid.isRow(last()));
        }
        boolean word = row.kind() == Kind.TITLE
                && row.aside() == Aside.NONE
                && !row.text().endsWith(":");
        boolean inPlace = word
                && asWide
                && isLacking()
                && last().sure()
                && row.words().size() <= last().words().size();
        return inPlace || row.resembles(last()) || (row.hollow() && row.resembles(rows.get(partStart)));
    }

    private void decide(@Nullable Row next) {
        Row row = undecided;
        undecided = null;
        if (row == null) {
            return;
        }
        Heading numbers = Heading.of(row, entries.count() == 0 && rows.isEmpty());
        if (numbers != null && numbers.standsAbove(row, next)) {
            end();
            heading = next != null && (next.sure() || next.twoState()) ? numbers : Heading.NONE;
        } else if (numbers != null || (next != null && beginsPart(row, next))) {
            append(row);
            if (next != null && next.line() > row.line() + 1) {
                divide(GAP);
            }
        } else {
            divide(row);
        }
    }

    private boolean beginsPart(Row row, Row next) {
        boolean doubledRuling = row.kind() == Kind.RULING && !next.sure() && isOpen() && isLacking();
        return row.resembles(next) && !doubledRuling && (next.twoState() || !Heading.isNumbers(next));
    }

    private void append(Row row) {
        if (overflowed) {
            return;
        }
        boolean oneLine = (row.width() > 72 || row.width() == 36) && !row.hollow() && !Symbols.isBoard(row.cells());
        if (oneLine || (!rows.isEmpty() && startsPuzzle(row))) {
            end();
        }
        if (above != null && above.kind() == Kind.TITLE) {
            titles.add(above);
        }
        rows.add(row.below(rows.isEmpty() ? null : above));
        above = null;
        if (oneLine) {
            endRun();
        } else if (rows.size() > LONGEST + KEPT_BACK || (long) rows.size() * row.width() > MOST_CELLS) {
            spill();
        }
    }

    /** Even with no gap, a banner is no part of a puzzle, and a whole puzzle ends at unlike rows or a second label. */
    private boolean startsPuzzle(Row row) {
        Row last = last();
        boolean unlike = Math.abs(row.width() - last.width()) > 1;
        Row doubtful = row.sure() ? last : row;
        if (row.sure() != last.sure() && doubtful.kind() != Kind.TITLE && doubtful.width() > 0) {
            return !doubtful.resembles(row.sure() ? row : last) && (unlike || !doubtful.hollow());
        }
        boolean parted = above != null
                || (row.twoState() && !last.twoState() && !rows.get(0).hollow());
        boolean label = row.aside() == Aside.LABEL
                && last.aside() == Aside.NONE
                && rows.get(0).aside() == Aside.LABEL;
        return (label || (parted && unlike && row.sure())) && rows.size() == height();
    }

    /** Reads the start of a very long run. If that is one refusal, it stands for the rest of the part too. */
    private void spill() {
        int count = Math.min(LONGEST, rows.size() * 6 / 7);
        long before = entries.count();
        release(count - (heading.givesSize() && count > heading.first() ? count % heading.first() : 0));
        overflowed = entries.count() - before <= 1;
        if (overflowed) {
            rows.clear();
        }
    }

    private void divide(Row divider) {
        above = above == null || divider.kind().compareTo(above.kind()) >= 0 ? divider : above;
        if (divider.kind() == Kind.RULING) {
            return;
        }
        boolean title = divider.kind() == Kind.TITLE;
        if (title && isOpen()) {
            titles.add(divider);
        }
        closePart();
        answeredEarly = false;
        boolean board = !rows.isEmpty() && last().twoState();
        boolean counted = board && heading.mayCount(rows.size());
        // Words end a count of boards, as "Sample Output" does, but only if the count fits.
        if (title && counted && (rows.size() % heading.first() > 0 || rows.size() <= last().width())) {
            end();
        } else if (title
                ? !board || counted || Symbols.side(last().width()) > 2
                : !rows.isEmpty() && !isLacking() && !counted) {
            endRun();
        }
        if (title) {
            entries.title(divider.line(), "");
        }
    }

    private void closePart() {
        overflowed = false;
        if (partStart > 0 && isOpen()) {
            Row top = rows.get(0);
            int apart = Math.abs(Row.usualWidth(rows.subList(partStart, rows.size())) - top.width());
            boolean alike = Symbols.isFlip(top.cells()) == Symbols.isFlip(last().cells());
            // A Sudoku row may be a cell out and still belong to the grid; a board may have any width.
            if (rows.size() > height() || !alike || apart > (top.twoState() ? 0 : 1)) {
                heading = heading.withoutCount();
                release(partStart);
                heading = Heading.NONE;
            }
        }
        partStart = rows.size();
    }

    /** How many rows the puzzle that begins the run is expected to have. */
    private int height() {
        Row top = rows.get(0);
        int width = top.width();
        if (top.twoState()) {
            return heading.givesSize() ? heading.first() : width == 16 && Symbols.isFlip(top.cells()) ? 1 : width;
        }
        boolean margins = top.cells().contains(" ");
        boolean agreed = !margins && width > 3 && rows.size() > 1 && rows.get(1).width() == width;
        return SpacedGrid.isRow(top) && (width < 4 || !margins)
                ? 9
                : agreed ? width : Math.max(4, Symbols.sideWithin(width + 1));
    }

    /** Whether the last row has no gap under it. */
    private boolean isOpen() {
        return partStart < rows.size();
    }

    private boolean isLacking() {
        return rows.size() < height();
    }

    private Row last() {
        return rows.get(rows.size() - 1);
    }

    /** Another puzzle comes next, or brackets have closed. A lone number before it is a label or a count. */
    void end() {
        boolean lone =
                undecided != null && Heading.isNumbers(undecided) && (undecided.width() < 4 || entries.count() == 0);
        undecided = lone && rows.isEmpty() && !heading.givesSize() ? null : undecided;
        decide(null);
        if (!rows.isEmpty() || overflowed) {
            heading = heading.withoutCount();
            endRun();
        }
        heading = Heading.NONE;
    }

    /** No more text comes. */
    void close() {
        decide(null);
        endRun();
    }

    private void endRun() {
        closePart();
        release(rows.size());
        heading = Heading.NONE;
        answeredEarly = false;
    }

    private void release(int count) {
        List<Row> run = rows.subList(0, count);
        if (answeredEarly && count > 0 && last().twoState() && count % height() != 0) {
            entries.refuse(run.get(0), "these rows follow a board that is already answered; put its size above it");
        } else if (count > 0) {
            Formats.read(run, heading, titles, flags, entries);
        }
        run.clear();
        titles.removeIf(title -> rows.isEmpty() || title.line() < rows.get(0).line() - 1);
        partStart = 0;
    }

    /** Whether the rows so far would be answered as they are, if no more came. */
    boolean isWhole() {
        if (rows.isEmpty() || undecided != null || heading.mayCount(rows.size())) {
            return false;
        }
        Row last = last();
        boolean flip = Symbols.isFlip(last.cells());
        boolean sudoku = flags.allowSudoku() && Symbols.SUDOKU_SIDES.contains(last.width()) && !flip;
        boolean fixed = heading.givesSize() || sudoku || (flip && (last.width() == 4 || last.width() == 16));
        boolean flat = SudokuFormat.isFlatFourByFour(last) && Symbols.count(last.cells(), "234") >= 3;
        return isOpen() ? flat || (fixed && rows.size() % height() == 0) : last.twoState() && !sudoku;
    }

    /** Nothing more comes for now, so a whole board is answered without waiting for the line after it. */
    void pause() {
        boolean open = isOpen();
        endRun();
        answeredEarly = open;
    }
}
