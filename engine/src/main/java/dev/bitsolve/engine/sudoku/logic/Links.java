package dev.bitsolve.engine.sudoku.logic;

import java.util.Arrays;

/**
 * The inferences between a position's candidates. A fact is "this candidate is true" or "this candidate is false",
 * numbered {@code 2 * candidate + 1} and {@code 2 * candidate}. A true candidate makes its rivals false (a weak link); a
 * false one makes true the only other digit of its cell, or the only other place of its digit in a unit (a strong link).
 */
final class Links {
    /** Which links a chain may use. */
    enum Kind {
        /** Those between places of one digit. */
        ONE_DIGIT,
        /** Strong links within a cell, weak links between cells. */
        TWO_DIGIT_CELLS,
        ANY
    }

    static final int FACTS = 2 * Candidate.COUNT;

    private static final int[] LENGTHS_RATED_HARDER = {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192};

    private final int[][] consequences = new int[FACTS][];

    Links(Position position, Kind kind, Finds finds) {
        for (int candidate : position.allCandidates()) {
            finds.spend(15);
            int[] rivals = position.rivals(candidate);
            int[] weak = new int[rivals.length];
            int[] strong = new int[rivals.length];
            int weakCount = 0;
            int strongCount = 0;
            for (int rival : rivals) {
                boolean sameCell = Candidate.cellOf(rival) == Candidate.cellOf(candidate);
                if (kind == Kind.ANY || !sameCell) {
                    weak[weakCount++] = off(rival);
                }
                boolean allowed = kind == Kind.ANY || sameCell == (kind == Kind.TWO_DIGIT_CELLS);
                if (allowed && areOnlyOptions(position, candidate, rival)) {
                    strong[strongCount++] = on(rival);
                }
            }
            consequences[on(candidate)] = Arrays.copyOf(weak, weakCount);
            consequences[off(candidate)] = Arrays.copyOf(strong, strongCount);
        }
    }

    static int on(int candidate) {
        return 2 * candidate + 1;
    }

    static int off(int candidate) {
        return 2 * candidate;
    }

    static boolean isOn(int fact) {
        return fact % 2 == 1;
    }

    static int candidate(int fact) {
        return fact / 2;
    }

    /** The tenths that a chain of so many facts adds to a rating, as in Sudoku Explainer. */
    static int lengthRating(int facts) {
        int tenths = 0;
        while (tenths < LENGTHS_RATED_HARDER.length && facts > LENGTHS_RATED_HARDER[tenths]) {
            tenths++;
        }
        return tenths;
    }

    /** "r1c1 is 5, then r1c7 is not 5, r1c7 is 2 and r3c9 is not 2": what follows an "if". */
    static String describe(int[] facts) {
        String rest = Words.list(Arrays.copyOfRange(facts, 1, facts.length), Links::describe, " and ");
        return describe(facts[0]) + (rest.isEmpty() ? "" : ", then " + rest);
    }

    int[] consequences(int fact) {
        return consequences[fact];
    }

    private static String describe(int fact) {
        return isOn(fact) ? Words.is(candidate(fact)) : Words.isNot(candidate(fact));
    }

    private static boolean areOnlyOptions(Position position, int candidate, int rival) {
        int cell = Candidate.cellOf(candidate);
        int rivalCell = Candidate.cellOf(rival);
        if (cell == rivalCell) {
            return Masks.count(position.candidates(cell)) == 2;
        }
        for (int unit : Units.of(cell)) {
            if (Masks.count(position.places(unit, Candidate.digitOf(candidate))) == 2
                    && Units.cells(unit).contains(rivalCell)) {
                return true;
            }
        }
        return false;
    }
}
