package dev.bitsolve.engine.internal.logic;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One deduction: what it places or removes, and why. */
public final class Step extends PlayerStep {
    static final int[] NOTHING = {};

    private final String technique;
    private final int tenths;
    private final int[] placed;
    private final int[] removed;
    private final short[] options;
    private final Supplier<Reason> reasoning;
    private @Nullable Reason reason;

    /** @param options the digits that each cell had before the step */
    Step(String technique, int tenths, int[] placed, int[] removed, short[] options, Supplier<Reason> reasoning) {
        this.technique = technique;
        this.tenths = tenths;
        this.placed = placed;
        this.removed = removed;
        this.options = options;
        this.reasoning = reasoning;
    }

    @Override
    public String technique() {
        return technique;
    }

    @Override
    public double rating() {
        return tenths / 10.0;
    }

    @Override
    public List<Candidate> place() {
        return candidates(placed);
    }

    @Override
    public List<Candidate> remove() {
        return candidates(removed);
    }

    @Override
    public String nudge() {
        return "Look for " + Words.withArticle(name()) + " " + reason().place() + ".";
    }

    @Override
    protected String premise() {
        return reason().text();
    }

    @Override
    protected String shortPremise() {
        return reason().summary();
    }

    @Override
    public List<Unit> units() {
        return reason().units();
    }

    @Override
    public List<Candidate> pattern() {
        return reason().pattern(options);
    }

    @Override
    public List<Link> links() {
        return reason().links();
    }

    int tenths() {
        return tenths;
    }

    /** What is left of this step in a position that has come further; null if that is nothing. */
    @Nullable
    Step remainderIn(Position position) {
        int[] toPlace = Arrays.stream(placed).filter(position::has).toArray();
        int[] toRemove = Arrays.stream(removed).filter(position::has).toArray();
        return toPlace.length + toRemove.length == 0
                ? null
                : new Step(technique, tenths, toPlace, toRemove, options, reasoning);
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

    /** Most steps are only counted, so the reason waits until it is asked for. */
    private synchronized Reason reason() {
        if (reason == null) {
            reason = reasoning.get();
        }
        return reason;
    }

    private static List<Candidate> candidates(int[] indexes) {
        Candidate[] candidates = new Candidate[indexes.length];
        Arrays.setAll(candidates, i -> Candidate.at(indexes[i]));
        return List.of(candidates);
    }
}
