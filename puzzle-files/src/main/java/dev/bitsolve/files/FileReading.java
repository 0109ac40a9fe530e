package dev.bitsolve.files;

import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.Request;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes through one file, handing each line to the reader of JSON, of tables, or of text. */
final class FileReading {
    private final Input input;
    private final Flags flags;
    private final Entries entries;
    private final Runs runs;
    private final JsonRequests json;
    private final Tables tables;
    private final TextPuzzles text;
    private boolean ended;

    FileReading(String name, Input input, Flags flags) {
        this.input = input;
        this.flags = flags;
        entries = new Entries(name);
        runs = new Runs(flags, entries);
        json = new JsonRequests(input, flags, entries);
        tables = new Tables(input, flags, entries, runs);
        text = new TextPuzzles(flags, entries, runs);
    }

    @Nullable
    Entry next() {
        Entry entry;
        while ((entry = entries.poll()) == null && !ended) {
            try {
                advance();
            } catch (IOException e) {
                stop(0, ErrorCodes.EMPTY, "cannot be read to its end: " + e.getMessage());
            }
        }
        return entry;
    }

    private void advance() throws IOException {
        if (runs.isWhole() && input.pauses(0)) {
            runs.pause();
        } else if (entries.isHolding() && input.isDry(0)) {
            entries.release();
        } else if (input.peek(0) == Input.END) {
            ended = true;
            runs.close();
            entries.end();
            if (entries.count() == 0) {
                entries.refuse(0, ErrorCodes.EMPTY, "holds no puzzle; see docs/files.md for the formats");
            }
        } else if (input.peek(0) == 0xEF && input.peek(1) == 0xBB && input.peek(2) == 0xBF) {
            input.skip(3);
        } else if (json.isNext()) {
            runs.close();
            if (!json.readNext()) {
                skipOverlongLine("the request");
            }
        } else {
            readLine(input.line(), input.lineEnd(0));
        }
    }

    private void readLine(long number, int length) throws IOException {
        String line = length > Input.LONGEST_LINE ? null : input.readLine(length);
        if (line == null) {
            skipOverlongLine("the line");
            return;
        }
        Request sudoku = flags.allowSudoku() ? OneLiners.plainSudoku(line) : null;
        if (sudoku == null && line.indexOf(0) >= 0) {
            stop(number, ErrorCodes.BAD_BOARD, "not UTF-8 text (it has zero bytes); save it as UTF-8 text or CSV");
        } else if (tables.continues(number, line)) {
            return;
        } else if (sudoku != null) {
            runs.end();
            entries.found(number, number, sudoku);
        } else if (!tables.begins(number, line)) {
            text.read(number, text.leavesRowOpen(line) ? withRestOfRow(line) : line);
        }
    }

    private String withRestOfRow(String line) throws IOException {
        List<String> rest = input.lookAhead(next -> next.contains("[") || next.contains("]"));
        StringBuilder row = new StringBuilder(Clutter.withoutComment(line));
        for (int i = 0; i < rest.size() && !rest.get(i).contains("["); i++) {
            row.append(' ')
                    .append(Clutter.withoutComment(input.readLine(input.lineEnd(0)))
                            .strip());
        }
        return row.toString();
    }

    private void skipOverlongLine(String what) throws IOException {
        long number = input.line();
        runs.close();
        String cause = what + " is longer than " + Input.LONGEST_LINE + " bytes";
        if (input.skipLine()) {
            entries.refuse(number, ErrorCodes.TOO_LARGE, cause);
        } else {
            stop(number, ErrorCodes.TOO_LARGE, cause + " and seems endless; the rest of the file is not read");
        }
    }

    private void stop(long line, String code, String cause) {
        ended = true;
        runs.close();
        entries.refuse(line, code, cause);
    }

    long bytesRead() {
        return input.bytesRead();
    }
}
