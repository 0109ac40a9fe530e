package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Unit;
import dev.bitsolve.engine.internal.logic.Words;
import dev.bitsolve.engine.internal.rules.Cage;
import dev.bitsolve.engine.internal.rules.Rule;
import dev.bitsolve.engine.internal.variant.Filters;
import dev.bitsolve.engine.internal.variant.Network;
import dev.bitsolve.engine.internal.variant.Peers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** A Sudoku's rules as techniques need them. Belongs to one thread. */
final class Layout {
    /** A rule, or one cell's share of a rule about the whole grid, with the means to see what it rules out. */
    record Clue(Rule rule, Area area, Filters.Filter filter) {}

    /** A rule about the whole grid makes a clue of each cell. Past this many, such rules give no steps, to bound memory. */
    private static final int MOST_CLUES = 5000;

    final int side;
    final Allowance work;
    final List<Rule> rules;
    /** The cells that a placed digit leaves with no step. */
    final Peers peers;

    /** Rows, then columns, then regions, then any others. */
    final List<Area> houses = new ArrayList<>();
    /** The houses, then the cages that are smaller. */
    final List<Area> groups = new ArrayList<>();

    final List<Clue> clues = new ArrayList<>();
    final Filters filters;
    final int[] allowed;
    final boolean boxed;

    /** Incomplete if the allowance runs out. */
    Layout(List<Rule> rules, int side, Allowance work) {
        this.side = side;
        this.work = work;
        this.rules = rules;
        work.charge((200L + 10L * side) * side * side);
        peers = new Peers(side);
        Network network = new Network(side, work);
        for (Rule rule : rules) {
            rule.groups().forEach(peers::allDiffer);
            rule.groups().forEach(network::differ);
        }

        List<int[]> usual = rules.get(0).groups();
        boxed = usual.subList(2 * side, 3 * side).stream().allMatch(this::isRectangle);
        for (int i = 0; i < usual.size(); i++) {
            Unit.Kind kind = i < side
                    ? Unit.Kind.ROW
                    : i < 2 * side ? Unit.Kind.COLUMN : boxed ? Unit.Kind.BOX : Unit.Kind.REGION;
            // In a Latin square the boxes are the rows, or the columns.
            if (kind == Unit.Kind.BOX && Arrays.equals(usual.get(i), usual.get(i % side))) {
                kind = Unit.Kind.ROW;
            } else if (kind == Unit.Kind.BOX && Arrays.equals(usual.get(i), usual.get(i - side))) {
                kind = Unit.Kind.COLUMN;
            }
            String name = kind == Unit.Kind.REGION
                    ? "the region at " + name(usual.get(i)[0])
                    : kind.name().toLowerCase(Locale.ROOT) + " " + (i % side + 1);
            houses.add(new Area(usual.get(i), name, List.of(new Unit(kind, i % side))));
        }
        filters = new Filters(network);
        for (int i = 1; i < rules.size() && !work.isSpent(); i++) {
            add(rules.get(i), network);
        }
        groups.addAll(0, houses);
        allowed = network.allowed();
    }

    private void add(Rule rule, Network network) {
        work.charge(1000 + 40L * rule.size());
        rule.compile(network);
        Filters.Filter filter = filters.take();
        if (rule.place().equals("diagonals")) {
            for (int i = 0; i < 2; i++) {
                String name = i == 0 ? "the falling diagonal" : "the rising diagonal";
                houses.add(new Area(rule.groups().get(i), name, List.of(new Unit(Unit.Kind.DIAGONAL, i))));
            }
        }
        Area area = areaOf(rule, Arrays.stream(rule.cells()).distinct().toArray());
        if (rule instanceof Cage) {
            (area.cells().length == side ? houses : groups).add(area);
        }
        if (area.cells().length > 0) {
            clues.add(new Clue(rule, area, filter));
        } else if (clues.size() < MOST_CLUES) {
            filter.parts().forEach(part -> clues.add(new Clue(rule, areaOf(rule, part.cells()), part)));
        }
    }

    static Area areaOf(Rule rule, int[] cells) {
        Unit.Kind kind = rule instanceof Cage ? Unit.Kind.CAGE : Unit.Kind.CONSTRAINT;
        return new Area(cells, rule.title(), rule.index() < 0 ? List.of() : List.of(new Unit(kind, rule.index())));
    }

    private boolean isRectangle(int[] cells) {
        long rows = Arrays.stream(cells).map(cell -> cell / side).distinct().count();
        int width = cells[side - 1] % side - cells[0] % side + 1;
        return rows * width == side
                && cells[side - 1] / side - cells[0] / side + 1 == rows
                && Arrays.stream(cells)
                        .allMatch(cell -> cell % side >= cells[0] % side && cell % side < cells[0] % side + width);
    }

    String name(int cell) {
        return Words.cell(cell, side);
    }

    String names(int[] cells, String last) {
        return Words.list(cells, this::name, last);
    }

    /** "r1c1 is 2 or 3", or "r1c1 is not 1" where that is shorter. */
    String holds(int cell, int digits) {
        int lacking = ~digits & ((1 << side) - 1);
        boolean negated = lacking != 0 && Integer.bitCount(lacking) < Integer.bitCount(digits);
        return name(cell) + (negated ? " is not " + Words.anyDigit(lacking) : " is " + Words.anyDigit(digits));
    }

    /** The rule that makes two cells differ; empty if they share a row, column or region, which needs no telling. */
    Optional<String> ruleBetween(int cell, int other) {
        Predicate<int[]> hasBoth = cells -> Area.contains(cells, cell) && Area.contains(cells, other);
        if (cell / side == other / side
                || cell % side == other % side
                || houses.subList(2 * side, 3 * side).stream()
                        .anyMatch(region -> region.contains(cell) && region.contains(other))) {
            return Optional.empty();
        }
        work.charge(20L * rules.size());
        return rules.stream()
                .skip(1)
                .filter(rule -> rule.groups().stream().anyMatch(hasBoth)
                        || (rule.sum().isEmpty() && hasBoth.test(rule.cells())))
                .map(Rule::title)
                .findFirst()
                .or(() -> Optional.of("a rule"));
    }
}
