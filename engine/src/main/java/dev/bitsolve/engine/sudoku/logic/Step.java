package dev.bitsolve.engine.sudoku.logic;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** One deduction: what it places or removes, and why. */
public final class Step {
    static final int[] NOTHING = {};

    private final String technique;
    private final int tenths;
    private final int[] placed;
    private final int[] removed;
    private final Supplier<String> text;

    Step(String technique, int tenths, int[] placed, int[] removed, Supplier<String> text) {
        this.technique = technique;
        this.tenths = tenths;
        this.placed = placed;
        this.removed = removed;
        this.text = text;
    }

    public String technique() {
        return technique;
    }

    /** How hard the step is, on Sudoku Explainer's scale. */
    public double rating() {
        return tenths / 10.0;
    }

    public List<Candidate> place() {
        return candidates(placed);
    }

    /** What the step rules out, leaving aside the plain effects of a digit that it places. */
    public List<Candidate> remove() {
        return candidates(removed);
    }

    /** The reasoning in words, composed when it is asked for. */
    public String text() {
        return text.get();
    }

    @Override
    public String toString() {
        return technique + ": " + text();
    }

    int placements() {
        return placed.length;
    }

    int eliminations() {
        return removed.length;
    }

    void applyTo(Position position) {
        for (int candidate : removed) {
            position.remove(Candidate.cellOf(candidate), Candidate.digitOf(candidate));
        }
        for (int candidate : placed) {
            position.place(Candidate.cellOf(candidate), Candidate.digitOf(candidate));
        }
    }

    private static List<Candidate> candidates(int[] indexes) {
        Candidate[] candidates = new Candidate[indexes.length];
        Arrays.setAll(candidates, i -> Candidate.at(indexes[i]));
        return List.of(candidates);
    }
}
