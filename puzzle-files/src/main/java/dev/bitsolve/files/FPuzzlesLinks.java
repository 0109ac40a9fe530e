package dev.bitsolve.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Limits;
import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Links of f-puzzles, and those of SudokuPad that hold the same packed JSON. */
final class FPuzzlesLinks {
    /** A browser or a chat program may have escaped the data, or turned its plus signs into spaces. */
    private static final String DATA = "((?:[\\w+/=%-]++| (?=[\\w+/%]*[A-Z]))*+)";

    private static final Pattern LINK = Pattern.compile(
            "(?:f-puzzles\\.com/?(?:index\\.html)?\\?(?:\\w++=[^&\\s]*+&){0,9}load=|(?<!\\w)fpuz(?:zles)?(?=N4)|[/=](scl|ctc)(?=N4))"
                    + DATA);

    private FPuzzlesLinks() {}

    static boolean isIn(String text) {
        return (text.contains("load=") || text.contains("N4"))
                && LINK.matcher(text).find();
    }

    static void read(long line, String text, Entries entries, Runs runs) {
        runs.end();
        for (Matcher link = LINK.matcher(text); link.find(); ) {
            if (link.group(1) != null) {
                entries.refuse(
                        line,
                        ErrorCodes.BAD_BOARD,
                        "this link is in SudokuPad's own form, which holds its rules only as drawings; use the puzzle's f-puzzles link");
                continue;
            }
            try {
                String json = LzString.unpack(unescaped(link.group(2)), Limits.REQUEST_BYTES);
                entries.add(FPuzzles.read(entries.file(), line, line, json));
            } catch (InvalidRequestException e) {
                entries.refuse(line, e.code(), "f-puzzles: " + e.toProblem().message());
            }
        }
    }

    private static String unescaped(String data) {
        try {
            return URLDecoder.decode(data.replace("%25", "%"), UTF_8)
                    .replace(' ', '+')
                    .replace('-', '/');
        } catch (IllegalArgumentException brokenEscape) {
            throw LzString.damaged();
        }
    }
}
