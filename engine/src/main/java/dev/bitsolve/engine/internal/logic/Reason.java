package dev.bitsolve.engine.internal.logic;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Why a step holds: a sentence without its conclusion, and what a screen would draw. */
final class Reason {
    private record Marked(CellSet cells, int digits) {}

    private final String text;
    private final List<Marked> marked = new ArrayList<>(2);
    private final Set<Link> links = new LinkedHashSet<>();
    private String summary;

    /** These two have a bit for each unit. */
    private int searched;

    private int affected;

    Reason(String text) {
        this.text = text;
        this.summary = text;
    }

    /** What to say when the sentence is too long to read. */
    Reason inShort(String summary) {
        this.summary = summary;
        return this;
    }

    /** A unit in which the pattern is to be found. The nudge names it. */
    Reason in(int unit) {
        searched |= 1 << unit;
        return this;
    }

    /** A unit on which the pattern acts. It is drawn, but the nudge keeps quiet about it. */
    Reason across(int unit) {
        affected |= 1 << unit;
        return this;
    }

    /** Adds to the pattern those of the digits that the cells have. */
    Reason on(CellSet cells, int digits) {
        marked.add(new Marked(cells, digits));
        return this;
    }

    Reason on(int candidate) {
        return on(CellSet.of(Candidate.cellOf(candidate)), Masks.bit(Candidate.digitOf(candidate)));
    }

    Reason link(int from, int to, boolean strong) {
        links.add(new Link(Candidate.at(from), Candidate.at(to), strong));
        return on(from).on(to);
    }

    /** Links each of these {@link Links facts} to the next. */
    Reason chain(int... facts) {
        for (int i = 1; i < facts.length; i++) {
            link(Links.candidate(facts[i - 1]), Links.candidate(facts[i]), Links.isOn(facts[i]));
        }
        return this;
    }

    String text() {
        return text;
    }

    String summary() {
        return summary;
    }

    /** "in rows 2 and 6", or for a pattern that lies in no few units, the box in which it starts. */
    String place() {
        if (marked.isEmpty()) {
            return "over the whole grid";
        }
        return searched == 0
                ? "that starts in " + Words.unit(Units.box(marked.get(0).cells().first()))
                : "in " + Words.list(Words.members(searched), Words::unit, " and ");
    }

    List<Unit> units() {
        return IntStream.of(Words.members(searched | affected))
                .mapToObj(Unit::at)
                .toList();
    }

    /** @param options the digits that each cell had when the step was found */
    List<Candidate> pattern(short[] options) {
        Set<Candidate> pattern = new LinkedHashSet<>();
        for (Marked each : marked) {
            for (int cell : each.cells().toArray()) {
                for (int digit : Masks.digits(each.digits() & options[cell])) {
                    pattern.add(Candidate.at(Candidate.index(cell, digit)));
                }
            }
        }
        return List.copyOf(pattern);
    }

    List<Link> links() {
        return List.copyOf(links);
    }
}
