package dev.bitsolve.cli.puzzles;

import dev.bitsolve.cli.draw.Drawing;
import dev.bitsolve.files.PuzzleFiles;
import org.jspecify.annotations.Nullable;

/** How answers are printed. */
public record Style(
        Form form, boolean hint, Drawing drawing, @Nullable ResultRows rows) {
    public enum Form {
        DRAWN,
        JSON,
        /** The number of presses or {@code Impossible}, as POJ 1753 expects. */
        JUDGE,
        /** The rows of {@code --out}. */
        ROWS
    }

    public static Style of(Form form, boolean hint, PuzzleFiles files) {
        return new Style(form, hint, new Drawing(files.largeDigits()), null);
    }

    /** Whether a reply's JSON is printed as it is, so that it need not be decoded. */
    boolean verbatim() {
        return form == Form.JSON && !hint;
    }
}
