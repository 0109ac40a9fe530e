package dev.bitsolve.engine.internal.logic;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One step of any ladder, with all that a screen needs to show it. */
public abstract class PlayerStep {
    protected static final int LONGEST_TEXT = 300;

    public abstract String technique();

    /** How hard the step is, on Sudoku Explainer's scale. */
    public abstract double rating();

    public abstract List<Candidate> place();

    /** What the step rules out, leaving aside the plain effects of a digit that it places. */
    public abstract List<Candidate> remove();

    /** The technique's name for people, such as "X-Wing". */
    public final String name() {
        return Words.title(technique());
    }

    /** Says where to look, and not what is there. */
    public abstract String nudge();

    /** The reasoning, in at most 300 characters. */
    public final String text() {
        List<Candidate> placed = place();
        List<Candidate> removed = remove();
        if (placed.isEmpty() && removed.isEmpty()) {
            return premise() + ", which removes nothing.";
        }
        String conclusion = ", so " + (placed.isEmpty() ? Words.ruledOut(removed) : Words.is(placed.get(0))) + ".";
        String text = premise() + conclusion;
        if (text.length() > LONGEST_TEXT) {
            text = shortPremise() + conclusion;
        }
        if (text.length() > LONGEST_TEXT) {
            text = shortPremise() + ", so " + Words.count(removed.size(), "candidate") + " can go.";
        }
        return text.length() <= LONGEST_TEXT ? text : "See the pattern of this " + name() + ".";
    }

    /** A sentence without its conclusion. */
    protected abstract String premise();

    /** What to say when that is too long to read. */
    protected String shortPremise() {
        return premise();
    }

    /** The houses, cages and constraints that the reasoning speaks of. */
    public abstract List<Unit> units();

    /** The candidates that the step rests on. */
    public abstract List<Candidate> pattern();

    /** The inferences of a chain, in order; none for other steps. */
    public abstract List<Link> links();

    @Override
    public final String toString() {
        return technique() + ": " + text();
    }

    /** How often each technique was used, in order of first use. */
    public static Map<String, Integer> counts(List<? extends PlayerStep> steps) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        steps.forEach(step -> counts.merge(step.technique(), 1, Integer::sum));
        return counts;
    }
}
