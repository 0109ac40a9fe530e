package dev.bitsolve.engine.internal.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Nishio and the forcing net: suppose a candidate true and place the singles that follow. If that leaves a cell with no
 * digit or a digit with no place, the candidate is false. Nishio follows the supposed digit alone.
 */
record Contradiction(Following following) implements Technique.Search {
    /** Which digits' singles are placed. */
    enum Following {
        ONE_DIGIT,
        ALL_DIGITS
    }

    /** Stands for a cell where a unit is expected: the constraint that the cell holds some digit. */
    private static final int CELL = -1;

    private static final int PLACES = 81;

    @Override
    public void search(Position position, Finds finds) {
        int digits = following == Following.ONE_DIGIT ? position.digitsToSearch(finds) : Masks.ALL;
        if (digits == 0) {
            return;
        }
        Trial trial = new Trial(position, finds);
        for (int candidate : position.allCandidates()) {
            if (Masks.has(digits, Candidate.digitOf(candidate)) && finds.wantsMore()) {
                trial.suppose(candidate);
            }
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

    /** Follows one supposition after another, on a scratch copy of the position's marks. */
    private final class Trial {
        private final Position before;
        private final Finds finds;
        private final List<Last> singles = new ArrayList<>();
        private final int[] rivals = new int[Candidate.MOST_RIVALS];

        /** The digits of each cell, then from {@link #PLACES} on the slots of each digit in each unit. */
        private final short[] start = new short[PLACES + 9 * Units.COUNT];

        private final short[] now = new short[start.length];

        /** For each candidate that this trial has removed, the index of the single that did it. */
        private final short[] removedBy = new short[Candidate.COUNT];

        /** The singles of a trial that met no dead end: whatever follows from one of them followed there too. */
        private final boolean[] harmless = new boolean[Candidate.COUNT];

        private @Nullable Last deadEnd;

        Trial(Position position, Finds finds) {
            this.before = position;
            this.finds = finds;
            for (int cell = 0; cell < 81; cell++) {
                start[cell] = (short) position.candidates(cell);
            }
            for (int i = 0; i < 9 * Units.COUNT; i++) {
                start[PLACES + i] = (short) position.places(i / 9, i % 9 + 1);
            }
        }

        void suppose(int supposed) {
            if (harmless[supposed]) {
                return;
            }
            finds.spend(5);
            System.arraycopy(start, 0, now, 0, now.length);
            deadEnd = null;
            singles.clear();
            singles.add(new Last(supposed, CELL));
            boolean[] placed = new boolean[81];
            for (int i = 0; i < singles.size() && deadEnd == null; i++) {
                int single = singles.get(i).candidate();
                if (!placed[Candidate.cellOf(single)]) {
                    placed[Candidate.cellOf(single)] = true;
                    removeRivals(single, i);
                }
            }
            if (deadEnd == null) {
                singles.forEach(single -> harmless[single.candidate()] = true);
            } else {
                report(supposed, deadEnd);
            }
        }

        private void removeRivals(int single, int index) {
            int cell = Candidate.cellOf(single);
            int digit = Candidate.digitOf(single);
            CellSet peers = placesOf(Units.box(cell), digit)
                    .or(placesOf(Units.row(cell), digit))
                    .or(placesOf(Units.column(cell), digit))
                    .and(Units.peers(cell));
            int others = following == Following.ALL_DIGITS ? now[cell] & ~Masks.bit(digit) : 0;
            int count = Candidate.list(cell, digit, peers, others, rivals);
            finds.spend(2 + 3 * count);
            for (int i = 0; i < count; i++) {
                removedBy[rivals[i]] = (short) index;
                remove(rivals[i]);
            }
        }

        private CellSet placesOf(int unit, int digit) {
            return Units.cells(unit, now[PLACES + 9 * unit + digit - 1]);
        }

        private void remove(int rival) {
            int cell = Candidate.cellOf(rival);
            int digit = Candidate.digitOf(rival);
            if (following == Following.ALL_DIGITS) {
                now[cell] &= (short) ~Masks.bit(digit);
                notice(now[cell], rival, CELL);
            }
            int[] units = Units.of(cell);
            int[] slots = Units.slotsOf(cell);
            for (int kind = 0; kind < 3; kind++) {
                int at = PLACES + 9 * units[kind] + digit - 1;
                now[at] &= (short) ~(1 << slots[kind]);
                notice(now[at], rival, units[kind]);
            }
        }

        private void notice(int left, int removed, int unit) {
            if (left == 0 && deadEnd == null) {
                deadEnd = new Last(removed, unit);
            } else if (Masks.count(left) == 1) {
                singles.add(new Last(option(removed, unit, Masks.first(left)), unit));
            }
        }

        /** Of the cell's digits, or the digit's places in the unit, the one with this index. */
        private static int option(int candidate, int unit, int index) {
            return unit == CELL
                    ? Candidate.index(Candidate.cellOf(candidate), index + 1)
                    : Candidate.index(Units.cell(unit, index), Candidate.digitOf(candidate));
        }

        /** Works back from the dead end, to tell of only the singles that led to it. */
        private void report(int supposed, Last end) {
            finds.spend(20 + 2 * singles.size());
            // Sudoku Explainer measures two chains: to the last option's being true, and to its being false.
            boolean[] toFalse = new boolean[singles.size()];
            toFalse[removedBy[end.candidate()]] = true;
            boolean[] toTrue = new boolean[singles.size()];
            int facts = 2 + blame(end, end.candidate(), toTrue) + factsBehind(toTrue) + factsBehind(toFalse);
            int harder = Links.lengthRating(facts - 2);
            if (finds.wants(finds.rating() + harder)) {
                // The next supposition overwrites what the reason is told from.
                Reason reason = reason(supposed, end, i -> toTrue[i] || toFalse[i]);
                finds.remove(finds.rating() + harder, new Removals(before).add(supposed), () -> reason);
            }
        }

        /** Marks all that the marked singles rest on, and counts the facts in the whole. */
        private int factsBehind(boolean[] needed) {
            int facts = 0;
            for (int i = singles.size() - 1; i > 0; i--) {
                if (needed[i]) {
                    facts += 1 + blame(singles.get(i), singles.get(i).candidate(), needed);
                }
            }
            return facts + (needed[0] ? 1 : 0);
        }

        /** Marks the singles that removed the options other than {@code survivor}, and counts those options. */
        private int blame(Last last, int survivor, boolean[] needed) {
            int count = 0;
            for (int option : options(last)) {
                if (option != survivor) {
                    needed[removedBy[option]] = true;
                    count++;
                }
            }
            return count;
        }

        private int[] options(Last last) {
            int cell = Candidate.cellOf(last.candidate());
            int digit = Candidate.digitOf(last.candidate());
            int[] slots =
                    Masks.indexes(last.unit() == CELL ? before.candidates(cell) : before.places(last.unit(), digit));
            int[] options = new int[slots.length];
            for (int i = 0; i < options.length; i++) {
                options[i] = option(last.candidate(), last.unit(), slots[i]);
            }
            return options;
        }

        private Reason reason(int supposed, Last end, IntPredicate needed) {
            int[] path = IntStream.range(1, singles.size()).filter(needed).toArray();
            String placements = Words.list(path, i -> singles.get(i).asPlacement(), " and ");
            String start = "If " + Words.is(supposed);
            Reason reason = new Reason(start + (path.length == 0 ? ", that" : ", then " + placements + ", which")
                            + " leaves " + end.asDeadEnd())
                    .inShort(start + ", that forces " + Words.count(path.length, "more digit") + " and leaves "
                            + end.asDeadEnd())
                    .on(supposed);
            for (int i : path) {
                int single = singles.get(i).candidate();
                for (int option : options(singles.get(i))) {
                    if (option != single) {
                        reason.link(causeOf(option), option, false).link(option, single, true);
                    }
                }
            }
            for (int option : options(end)) {
                reason.link(causeOf(option), option, false);
            }
            return end.unit() == CELL ? reason : reason.across(end.unit());
        }

        private int causeOf(int removed) {
            return singles.get(removedBy[removed]).candidate();
        }
    }
}
