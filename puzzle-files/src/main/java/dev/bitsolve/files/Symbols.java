package dev.bitsolve.files;

import dev.bitsolve.schemas.InvalidRequestException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The characters that stand for cells, one a cell. Numbers from 10 up, true and false get private-use characters. */
final class Symbols {
    static final char EMPTY = ' ';
    /** A field that holds more than a cell can. */
    static final char UNREADABLE = '\uFFFD';

    static final String BLANKS = "._*xX-?" + EMPTY;
    static final String SUDOKU = "0123456789" + BLANKS;
    static final String LIGHTS = "10";
    static final String COLOURS = "bwBW";
    static final String BOOLEANS = "\uE100\uE101";
    static final List<Integer> SUDOKU_SIDES = List.of(4, 6, 9, 16, 25);

    private static final char NUMBERS = '\uE000';
    /** With the fraction that NumPy or a data frame adds. */
    private static final Pattern NUMBER = Pattern.compile("(\\d\\d?)(?:\\.0{0,18}+)?(?:[eE]\\+00?)?");
    /** The ways to write two states. In each pair the one that is on comes first. */
    private static final List<String> STATES =
            List.of(String.join(" ", LIGHTS, COLOURS, BOOLEANS, "O# +- *. X. x. #. O. o. @. *- X- x- O- o- X_ x_ TF")
                    .split(" "));

    private Symbols() {}

    /** A cell for each word or field. */
    static String ofWords(List<String> words) {
        StringBuilder cells = new StringBuilder();
        words.forEach(word -> cells.append(ofWord(word)));
        return cells.toString();
    }

    static boolean isOneCell(String word) {
        return ofWord(word) != UNREADABLE;
    }

    private static char ofWord(String word) {
        if (word.length() <= 1) {
            return word.isEmpty() ? EMPTY : word.charAt(0);
        }
        Matcher number = NUMBER.matcher(word);
        int value = number.matches() ? Integer.parseInt(number.group(1)) : -1;
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "none", "null", "nil", "nan", "na", "nothing", "undefined", "-1", "..", "__" -> '.';
            case "--" -> '-';
            case "true", "on" -> BOOLEANS.charAt(0);
            case "false", "off" -> BOOLEANS.charAt(1);
            default -> value < 0 ? UNREADABLE : (char) (value + (value < 10 ? '0' : NUMBERS));
        };
    }

    /** The value of a cell that was written as a number, else -1. */
    static int number(int cell) {
        return cell >= '0' && cell <= '9' ? cell - '0' : cell >= NUMBERS && cell < NUMBERS + 100 ? cell - NUMBERS : -1;
    }

    static String show(char cell) {
        if (cell == UNREADABLE || cell == EMPTY) {
            return cell == EMPTY ? "empty" : "unreadable";
        }
        return number(cell) > 9 ? Integer.toString(number(cell)) : InvalidRequestException.quote(String.valueOf(cell));
    }

    static int count(String cells, String kind) {
        int count = 0;
        for (int i = 0; i < cells.length(); i++) {
            count += kind.indexOf(cells.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }

    static boolean all(String cells, String kind) {
        int at = 0;
        while (at < cells.length() && kind.indexOf(cells.charAt(at)) >= 0) {
            at++;
        }
        return at > 0 && at == cells.length();
    }

    /** Whether the cells are drawn in one or two signs that are neither digits nor colours. */
    static boolean isPicture(String cells) {
        return !cells.isBlank()
                && cells.chars().noneMatch(cell -> number(cell) >= 0 || cell == EMPTY)
                && count(cells, COLOURS + BOOLEANS) == 0
                && cells.chars().distinct().count() <= 2;
    }

    /** Whether these are the cells of a board. It judges by most of them, so that a wrong one is reported as such. */
    static boolean isBoard(String cells) {
        boolean lights = 3 * count(cells, LIGHTS) >= 2 * cells.length()
                && count(cells, "23456789") <= Math.min(1, count(cells, "1") / Math.max(1, cells.length() / 9))
                && cells.chars()
                                .filter(cell -> number(cell) > 9 || Character.isLetter(cell))
                                .count()
                        <= 1;
        boolean signs = 2 * count(cells, COLOURS + BOOLEANS + "O#") > cells.length() - count(cells, "w");
        return !cells.isEmpty() && (lights || signs || (isPicture(cells) && !all(cells, "._?")));
    }

    static boolean isFlip(String cells) {
        return 2 * count(cells, COLOURS) >= cells.length();
    }

    /** Whether this is a map of regions: as many signs as rows, each about as often, and many side by side. */
    static boolean isMap(String cells) {
        int side = side(cells.length());
        int alike = 0;
        for (int i = 1; i < cells.length() && (alike > 1 || i < 2 * side); i++) {
            alike += cells.charAt(i) == cells.charAt(i - 1) ? 1 : 0;
        }
        return side > 3
                && 4 * alike > cells.length()
                && cells.indexOf('.') < 0
                && cells.chars().distinct().count() == side
                && cells.chars().allMatch(sign -> count(cells, Character.toString(sign)) <= side + 2);
    }

    /** The symbols of the two states in which all these cells are written, on before off; empty if there are none. */
    static String states(String cells) {
        for (String states : STATES) {
            if (all(cells, states)) {
                return all(cells, "._") ? "" : states;
            }
        }
        return "";
    }

    /** The largest usual side of a Sudoku that fits in this width, else 0. */
    static int sideWithin(int width) {
        return SUDOKU_SIDES.stream().filter(side -> side <= width).reduce(0, Math::max);
    }

    /** The side of the square that has so many cells, else 0. */
    static int side(int cells) {
        int side = (int) Math.sqrt(cells);
        return side * side == cells ? side : 0;
    }
}
