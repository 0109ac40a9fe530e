package dev.bitsolve.schemas;

import java.util.Arrays;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * A board as it was written, held until the puzzle's type (which may come later in the object) says what its
 * characters mean. Reused from request to request.
 */
final class BoardText {
    private static final String SUDOKU_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
    private static final List<Integer> SUDOKU_SIDES = List.of(4, 6, 9, 16, 25);
    private static final int MOST_CELLS = Limits.BOARD_SIDE * Limits.BOARD_SIDE;

    private final String field;
    private char[] cells = new char[128];
    private int length;
    private int[] rowEnds = new int[16];
    private int rows;
    private boolean oneString;
    private boolean sawSlash;
    private int largestNumber;

    BoardText(String field) {
        this.field = field;
    }

    static BoardText of(String... rows) {
        BoardText text = new BoardText("board");
        if (rows.length == 1) {
            text.setString(rows[0].toCharArray(), 0, rows[0].length());
            return text;
        }
        text.clear();
        for (String row : rows) {
            text.addRow(row.toCharArray(), 0, row.length());
        }
        return text;
    }

    /** Takes the value that the parser stands on. */
    void read(JsonParser json) {
        if (json.currentToken() == JsonToken.VALUE_STRING) {
            setString(json.getStringCharacters(), json.getStringOffset(), json.getStringLength());
            return;
        }
        if (json.currentToken() != JsonToken.START_ARRAY) {
            throw refusal(field + " must be a string or an array of rows");
        }
        clear();
        for (JsonToken row = json.nextToken(); row != JsonToken.END_ARRAY; row = json.nextToken()) {
            if (row == JsonToken.VALUE_STRING) {
                addRow(json.getStringCharacters(), json.getStringOffset(), json.getStringLength());
            } else if (row == JsonToken.START_ARRAY) {
                readNumbers(json);
            } else {
                throw refusal(rowName(rows) + " must be a string or an array of numbers");
            }
        }
    }

    private void readNumbers(JsonParser json) {
        for (JsonToken cell = json.nextToken(); cell != JsonToken.END_ARRAY; cell = json.nextToken()) {
            int number = cell == JsonToken.VALUE_NUMBER_INT && json.getStringLength() <= 2 ? json.getIntValue() : -1;
            if (number < 0 || number >= SUDOKU_SYMBOLS.length()) {
                throw refusal(rowName(rows) + " holds " + InvalidRequestException.quote(json.getString())
                        + "; an array of cells holds only whole numbers from 0 to 25");
            }
            largestNumber = Math.max(largestNumber, number);
            add(number == 0 ? '0' : SUDOKU_SYMBOLS.charAt(number));
        }
        endRow();
    }

    private void clear() {
        length = 0;
        rows = 0;
        oneString = false;
        sawSlash = false;
        largestNumber = -1;
    }

    private void setString(char[] text, int from, int count) {
        clear();
        oneString = true;
        for (int i = from; i < from + count; i++) {
            char symbol = text[i];
            if (symbol == '/' || symbol == '\n' || symbol == '\r') {
                sawSlash |= symbol == '/';
                endRowUnlessEmpty();
            } else {
                add(symbol);
            }
        }
        endRowUnlessEmpty();
    }

    private void addRow(char[] text, int from, int count) {
        for (int i = from; i < from + count; i++) {
            add(text[i]);
        }
        endRow();
    }

    private void add(char symbol) {
        if ((symbol <= ' ' || symbol > '~') && (Character.isWhitespace(symbol) || Character.isSpaceChar(symbol))) {
            return;
        }
        if (length == cells.length) {
            if (length >= MOST_CELLS) {
                throw tooLarge();
            }
            cells = Arrays.copyOf(cells, 2 * length);
        }
        cells[length++] = symbol;
    }

    private void endRowUnlessEmpty() {
        if (length > rowStart(rows)) {
            endRow();
        }
    }

    private void endRow() {
        if (rows == rowEnds.length) {
            if (rows >= MOST_CELLS) {
                throw tooLarge();
            }
            rowEnds = Arrays.copyOf(rowEnds, 2 * rows);
        }
        rowEnds[rows++] = length;
    }

    private int rowStart(int row) {
        return row == 0 ? 0 : rowEnds[row - 1];
    }

    BitBoard toBitBoard(PuzzleType type) {
        int columns = oneString && rows == 1 && length == 16 ? 4 : commonRowLength();
        if (Math.max(rows, columns) > Limits.BOARD_SIDE) {
            throw tooLarge();
        }
        if (type == PuzzleType.FLIP && largestNumber >= 0) {
            throw refusal("flip cells are b and w; for numbers use the type lights-out");
        }
        char clear = BitBoard.letters(type).charAt(0);
        char set = BitBoard.letters(type).charAt(1);
        int lowerCase = type == PuzzleType.FLIP ? 0x20 : 0;
        long[] words = new long[BitBoard.wordsFor(length)];
        for (int cell = 0; cell < length; cell++) {
            int symbol = cells[cell] | lowerCase;
            // Boards are random, so a branch on the colour would be mispredicted every other cell.
            if ((symbol - set) * (symbol - clear) != 0) {
                throw badCell(cell, columns, type.wireName() + " cells are " + set + " and " + clear);
            }
            words[cell >>> 6] |= (long) (((symbol ^ set) - 1) >>> 31) << cell;
        }
        return new BitBoard(length / columns, columns, words);
    }

    Puzzle.Sudoku toSudoku() {
        if (sawSlash) {
            throw refusal("a Sudoku string holds only cells and white space, not \"/\"");
        }
        int side = (int) Math.sqrt(length);
        if (!oneString && commonRowLength() != rows) {
            throw refusal(field + " is " + rows + "x" + rowEnds[0] + "; a Sudoku is square");
        }
        if (side * side != length || !SUDOKU_SIDES.contains(side)) {
            throw refusal(field + " has " + cells(length) + "; a Sudoku has 16, 36, 81, 256 or 625");
        }
        for (int cell = 0; cell < length; cell++) {
            int digit = SudokuSymbols.digitOf(cells[cell]);
            if (digit > side) {
                throw badCell(
                        cell,
                        side,
                        "cells of a %dx%d Sudoku are 1 to %s, and . or 0 for a blank"
                                .formatted(side, side, SUDOKU_SYMBOLS.charAt(side)));
            }
            cells[cell] = SUDOKU_SYMBOLS.charAt(digit);
        }
        return new Puzzle.Sudoku(new String(cells, 0, length));
    }

    private int commonRowLength() {
        if (length == 0) {
            throw refusal(field + " has no cells");
        }
        for (int row = 1; row < rows; row++) {
            int count = rowEnds[row] - rowStart(row);
            if (count != rowEnds[0]) {
                throw refusal(rowName(row) + " has " + cells(count) + "; row 1 has " + rowEnds[0]);
            }
        }
        return rowEnds[0];
    }

    private static String cells(int count) {
        return count + (count == 1 ? " cell" : " cells");
    }

    private String rowName(int row) {
        return prefix() + "row " + (row + 1);
    }

    private String prefix() {
        return field.equals("board") ? "" : field + " ";
    }

    private InvalidRequestException badCell(int cell, int columns, String rule) {
        int digit = SudokuSymbols.digitOf(cells[cell]);
        String shown = digit > 0 && digit <= largestNumber
                ? Integer.toString(digit)
                : InvalidRequestException.quote(String.valueOf(cells[cell]));
        return refusal(prefix() + new Cell(cell / columns, cell % columns) + " is " + shown + "; " + rule);
    }

    private InvalidRequestException tooLarge() {
        return refusal(field + " is larger than " + Limits.BOARD_SIDE + "x" + Limits.BOARD_SIDE);
    }

    private static InvalidRequestException refusal(String message) {
        return new InvalidRequestException(ErrorCodes.BAD_BOARD, message);
    }

    private static final class SudokuSymbols {
        private static final byte[] DIGITS = new byte[128];

        static {
            Arrays.fill(DIGITS, Byte.MAX_VALUE);
            for (byte digit = 0; digit < SUDOKU_SYMBOLS.length(); digit++) {
                DIGITS[SUDOKU_SYMBOLS.charAt(digit)] = digit;
                DIGITS[Character.toLowerCase(SUDOKU_SYMBOLS.charAt(digit))] = digit;
            }
            DIGITS['0'] = 0;
        }

        /** 0 for a blank; larger than any side for what is no cell. */
        static int digitOf(char symbol) {
            return symbol < DIGITS.length ? DIGITS[symbol] : Byte.MAX_VALUE;
        }
    }
}
