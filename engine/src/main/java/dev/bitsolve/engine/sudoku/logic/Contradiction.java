package dev.bitsolve.engine.sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Nishio and the forcing net: suppose a candidate true and place the singles that follow. If that leaves a cell with no
 * digit or a digit with no place, the candidate is false. Nishio follows the supposed digit alone.
 */
final class Contradiction extends Technique {
    /** Which digits' singles are placed. */
    enum Following {
        ONE_DIGIT,
        ALL_DIGITS
    }

    /** Stands for a cell where a unit is expected: the constraint that the cell holds some digit. */
    private static final int CELL = -1;

    private final Following following;

    Contradiction(String name, int rating, Following following) {
        super(name, rating);
        this.following = following;
    }

    @Override
    void search(Position position, Finds finds) {
        int[] removedBy = new int[Candidate.COUNT];
        for (int candidate : position.allCandidates()) {
            new Trial(position, removedBy, finds).suppose(candidate);
        }
    }

    /** A candidate that is the last option, or was, in a unit or in its own cell. */
    private record Last(int candidate, int unit) {
        String asPlacement() {
            return Words.is(candidate) + " (the last " + (unit == CELL ? "digit there" : "place in " + Words.unit(unit))
                    + ")";
        }

        String asDeadEnd() {
            return unit == CELL
                    ? "no digit for " + Words.cell(Candidate.cellOf(candidate))
                    : "no place for " + Candidate.digitOf(candidate) + " in " + Words.unit(unit);
        }
    }

    private final class Trial {
        private final Position before;
        private final Position now;
        private final Finds finds;
        private final List<Last> singles = new ArrayList<>();

        /** For each candidate that this trial has removed, the index of the single that did it. */
        private final int[] removedBy;

        private @Nullable Last deadEnd;

        Trial(Position position, int[] removedBy, Finds finds) {
            this.before = position;
            this.now = new Position(position);
            this.removedBy = removedBy;
            this.finds = finds;
        }

        void suppose(int supposed) {
            finds.spend(20);
            singles.add(new Last(supposed, CELL));
            boolean[] placed = new boolean[81];
            for (int i = 0; i < singles.size() && deadEnd == null; i++) {
                int single = singles.get(i).candidate();
                if (!placed[Candidate.cellOf(single)]) {
                    placed[Candidate.cellOf(single)] = true;
                    removeRivals(single, i);
                }
            }
            if (deadEnd != null) {
                report(supposed, deadEnd);
            }
        }

        private void removeRivals(int single, int index) {
            for (int rival : now.rivals(single)) {
                int cell = Candidate.cellOf(rival);
                int digit = Candidate.digitOf(rival);
                if (following == Following.ONE_DIGIT && digit != Candidate.digitOf(single)) {
                    continue;
                }
                finds.spend(6);
                now.remove(cell, digit);
                removedBy[rival] = index;
                if (following == Following.ALL_DIGITS) {
                    int left = now.candidates(cell);
                    notice(left, rival, Candidate.index(cell, Masks.firstDigit(left)), CELL);
                }
                for (int unit : Units.of(cell)) {
                    int left = now.places(unit, digit);
                    notice(
                            left,
                            rival,
                            left == 0 ? rival : Candidate.index(Units.cell(unit, Masks.first(left)), digit),
                            unit);
                }
            }
        }

        private void notice(int optionsLeft, int removed, int firstLeft, int unit) {
            if (optionsLeft == 0 && deadEnd == null) {
                deadEnd = new Last(removed, unit);
            } else if (Masks.count(optionsLeft) == 1) {
                singles.add(new Last(firstLeft, unit));
            }
        }

        /** Works back from the dead end, to tell of only the singles that led to it. */
        private void report(int supposed, Last end) {
            finds.spend(50 + singles.size());
            boolean[] needed = new boolean[singles.size()];
            int facts = 1 + blame(end, -1, needed);
            List<Last> path = new ArrayList<>();
            for (int i = singles.size() - 1; i > 0; i--) {
                if (needed[i]) {
                    path.add(0, singles.get(i));
                    facts += 1 + blame(singles.get(i), singles.get(i).candidate(), needed);
                }
            }
            finds.remove(
                    rating + Links.lengthRating(facts - 2),
                    new Removals(before).add(supposed),
                    () -> reason(supposed, path, end));
        }

        /** Marks the singles that removed the options other than {@code survivor}, and counts those options. */
        private int blame(Last last, int survivor, boolean[] needed) {
            int cell = Candidate.cellOf(last.candidate());
            int digit = Candidate.digitOf(last.candidate());
            int options = last.unit() == CELL ? before.candidates(cell) : before.places(last.unit(), digit);
            int count = 0;
            for (int i : Masks.indexes(options)) {
                int option = last.unit() == CELL
                        ? Candidate.index(cell, i + 1)
                        : Candidate.index(Units.cell(last.unit(), i), digit);
                if (option != survivor) {
                    needed[removedBy[option]] = true;
                    count++;
                }
            }
            return count;
        }
    }

    private static String reason(int supposed, List<Last> path, Last end) {
        String placements = Words.list(
                IntStream.range(0, path.size()).toArray(), i -> path.get(i).asPlacement(), " and ");
        return "If " + Words.is(supposed) + (path.isEmpty() ? ", that" : ", then " + placements + ", which")
                + " leaves " + end.asDeadEnd();
    }
}
