package dev.bitsolve.files;

import static dev.bitsolve.files.Entries.badBoard;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Request;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sudokus that are one word, alone or in a sentence. */
final class OneLiners {
    /** By character: the wire's symbol in the low byte, and above it these marks. */
    private static final int[] SYMBOLS = new int[256];

    private static final int CELL = 1 << 8;
    private static final int NO_LIGHT = 1 << 9;
    private static final int BLANK = 1 << 10;
    private static final Pattern HODOKU_CASE = Pattern.compile(":\\w{4}[\\w-]*+:");
    private static final Pattern ROUNDED = Pattern.compile("\\b\\d[.,]\\d++[eE]\\+?[5-8]\\d\\b");

    static {
        "123456789".chars().forEach(digit -> SYMBOLS[digit] = digit | CELL | (digit > '2' ? NO_LIGHT : 0));
        ".0_*xX-".chars().forEach(blank -> SYMBOLS[blank] = '.' | CELL | BLANK);
    }

    private OneLiners() {}

    /** The quick way for the commonest puzzle: 81 cells with a blank, else null. */
    static @Nullable Request plainSudoku(String text) {
        if (text.length() != 81) {
            return null;
        }
        byte[] cells = text.getBytes(ISO_8859_1);
        int all = -1;
        int any = 0;
        for (int i = 0; i < cells.length; i++) {
            int symbol = SYMBOLS[cells[i] & 0xff];
            cells[i] = (byte) symbol;
            all &= symbol;
            any |= symbol;
        }
        String board = new String(cells, ISO_8859_1);
        // A map of regions may number them from 0.
        boolean map = text.indexOf('.') < 0 && text.indexOf('9') < 0 && Symbols.isMap(text);
        boolean plain = (all & CELL) != 0 && (any & NO_LIGHT) != 0 && (any & BLANK) != 0;
        return plain && !map && !PencilMarks.inPlaces(board) ? Request.of(new Puzzle.Sudoku(board)) : null;
    }

    /** The Sudokus and maps in a line. A full grid is the solution of the puzzle beside it, even of a damaged one. */
    static List<String> in(String text) {
        List<String> words = Tokeniser.words(Symbols.isPicture(text.strip()) ? "" : text.replace('#', ' '));
        List<String> grids = words.stream().filter(OneLiners::isSudoku).toList();
        List<String> puzzles = grids.stream().filter(grid -> !isSolved(grid)).toList();
        if (HODOKU_CASE.matcher(text).lookingAt()) {
            throw badBoard("a HoDoKu test case: a position with candidates, not a plain puzzle");
        }
        if (puzzles.isEmpty() && ROUNDED.matcher(text).find()) {
            throw badBoard("a spreadsheet has rounded the puzzle to a number; format its column as text");
        }
        if (puzzles.isEmpty() && !grids.isEmpty() && ",;".indexOf(text.strip().charAt(0)) >= 0) {
            throw badBoard("the first column is empty, and the grid beside it is full like a solution");
        }
        return puzzles.isEmpty() ? grids.stream().limit(1).toList() : puzzles;
    }

    static boolean isSolved(String word) {
        return isSudoku(word) && Symbols.count(word, "0" + Symbols.BLANKS) == 0 && !Symbols.isMap(word);
    }

    /** Too long for a row, and too nearly all cells for a hash or a word. It may be damaged. */
    static boolean isSudoku(String word) {
        int length = word.length();
        if (length <= 25 || word.contains("/") || word.contains("\\n") || word.contains("e+")) {
            return false;
        }
        String letters = length >= 100 ? "ABCDEFGHIJKLMNOPQRSTUVWYabcdefghijklmnopqrstuvwy" : "";
        return Symbols.count(word, "123456789" + letters) > 0
                && 20 * Symbols.count(word, Symbols.SUDOKU + letters) >= 17 * length
                && Symbols.count(word, Symbols.SUDOKU) > 0
                && !Symbols.isBoard(word);
    }
}
