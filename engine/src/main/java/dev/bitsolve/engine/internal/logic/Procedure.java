package dev.bitsolve.engine.internal.logic;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.sudoku.Grid;
import dev.bitsolve.engine.sudoku.Outcome;
import dev.bitsolve.engine.sudoku.SudokuSolver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A way to work a 9x9 Sudoku, known by its name. It is immutable, and the same puzzle always gets the same steps.
 *
 * <pre>
 * basic                 the baseline: passes and scans
 * wings                 a ladder with a name, from {@link #ladders()}
 * singles+x-wing        a ladder made of ladders and techniques
 * search:singles        backtracking, with any such ladder as its propagation
 * </pre>
 */
public final class Procedure {
    private static final String BASIC = "basic";
    private static final String SEARCH = "search:";
    private static final int LONGEST_NAME_ECHOED = 40;

    private enum Kind {
        BASIC,
        LADDER,
        SEARCH
    }

    private final String name;
    private final Kind kind;
    private final Ladder ladder;
    private final List<String> techniques;

    private Procedure(String name, Kind kind, Ladder ladder) {
        this.name = name;
        this.kind = kind;
        this.ladder = ladder;
        this.techniques = ladder.rungs().stream().map(Technique::name).toList();
    }

    /**
     * Letter case and the white space around each part are ignored. As a part of a ladder, {@code basic} stands for the
     * one technique that it amounts to, {@code naked-single}.
     *
     * @throws IllegalArgumentException if a part is unknown; the message lists the known names
     */
    public static Procedure named(String name) {
        String tidy = name.strip().toLowerCase(Locale.ROOT);
        if (tidy.equals(BASIC)) {
            return new Procedure(BASIC, Kind.BASIC, new Ladder(List.of()));
        }
        String prefix = tidy.startsWith(SEARCH) ? SEARCH : "";
        Set<String> parts = new LinkedHashSet<>();
        Set<Technique> chosen = new HashSet<>();
        for (String part : tidy.substring(prefix.length()).split("\\+", -1)) {
            if (parts.add(part.strip())) {
                chosen.addAll(techniquesOf(part.strip()));
            }
        }
        Kind kind = prefix.isEmpty() ? Kind.LADDER : Kind.SEARCH;
        return new Procedure(prefix + String.join("+", parts), kind, Ladder.of(chosen::contains));
    }

    /** What a comparison runs unless told otherwise: the baseline, each named ladder, and search with each. */
    public static List<Procedure> standard() {
        List<String> names = new ArrayList<>(List.of(BASIC));
        names.addAll(ladders());
        names.add(SEARCH + BASIC);
        ladders().forEach(ladder -> names.add(SEARCH + ladder));
        return names.stream().map(Procedure::named).toList();
    }

    /** The ladders that have a name, weakest first. */
    public static List<String> ladders() {
        return List.copyOf(Techniques.LADDERS.keySet());
    }

    public String name() {
        return name;
    }

    public boolean isBasic() {
        return kind == Kind.BASIC;
    }

    public boolean isSearch() {
        return kind == Kind.SEARCH;
    }

    /** The techniques of this procedure's ladder, in the order in which they are tried. */
    public List<String> techniques() {
        return techniques;
    }

    /** The least rating of a step that this procedure cannot take: one of a technique that it lacks, or past them all. */
    public double ratingBeyond() {
        int top = Techniques.ALL.get(Techniques.ALL.size() - 1).rating();
        return Techniques.ALL.stream()
                        .filter(rung -> !ladder.rungs().contains(rung))
                        .mapToInt(Technique::rating)
                        .min()
                        .orElse(top)
                / 10.0;
    }

    /** The same procedure with one rung taken out of its ladder. */
    public Procedure without(String technique) {
        Ladder rest =
                Ladder.of(rung -> ladder.rungs().contains(rung) && !rung.name().equals(technique));
        return new Procedure(name + " without " + technique, kind, rest);
    }

    /**
     * Works the puzzle within a budget, whose unit is roughly a microsecond.
     *
     * @param known what the solver made of this puzzle. It is read only to see whether the solution is proved unique;
     *     if not, the techniques that assume so are left out
     * @throws IllegalArgumentException unless the grid is 9x9
     */
    public Run run(Grid puzzle, Outcome known, long budget) {
        return run(puzzle, null, known instanceof Outcome.Solved solved && solved.unique(), new Allowance(budget));
    }

    /** The same for a puzzle that may allow only some digits in a cell, bit 0 being digit 1. */
    public Run run(Grid givens, int @Nullable [] allowed, boolean unique, Allowance allowance) {
        Ladder sound = soundFor(givens, allowed, unique, allowance);
        return switch (kind) {
            case BASIC -> new BasicProcedure(givens, allowed, allowance).run();
            case LADDER -> climb(sound, Position.of(givens, allowed), allowance);
            case SEARCH -> new Backtracking(sound, allowance).run(Position.of(givens, allowed));
        };
    }

    /**
     * The next step of this procedure's ladder from a player's position.
     *
     * @param filled the givens and the player's digits, with at least one blank. With the marks, they must allow a solution
     * @param marks the digits that the player still allows in each cell, bit 0 being digit 1. Null if the player keeps
     *     none, and so has no use for a removal: the hint is then the next placement
     */
    public Hint hint(
            Grid givens,
            int @Nullable [] allowed,
            boolean unique,
            Grid filled,
            int @Nullable [] marks,
            Allowance allowance) {
        Ladder sound = soundFor(givens, allowed, unique, allowance);
        // Entries are placed as steps would be, so that uniqueness techniques do not take them for givens.
        Position position = Position.of(givens, allowed);
        for (int cell = 0; cell < 81; cell++) {
            if (filled.digit(cell) != position.digit(cell)) {
                position.place(cell, filled.digit(cell));
            }
        }
        if (marks != null) {
            position.restrictTo(marks);
        }
        if (position.isBroken() || position.isSolved()) {
            throw new IllegalArgumentException("the position is finished, or has a mistake");
        }
        return Hint.find(
                kind == Kind.BASIC ? named("naked-single").ladder : sound.singlesFirst(),
                () -> Position.of(givens, allowed),
                position,
                marks == null,
                allowance);
    }

    /**
     * Uniqueness techniques argue that swapping digits would give a second solution, which allowed digits could forbid.
     * So with those, the givens must have one solution by themselves.
     */
    private Ladder soundFor(Grid givens, int @Nullable [] allowed, boolean unique, Allowance allowance) {
        if (givens.size() != 9) {
            throw new IllegalArgumentException(
                    "the ladder is for 9x9 Sudoku; this one is " + givens.size() + "x" + givens.size());
        }
        allowance.charge(Position.TICKS_TO_SET_UP);
        boolean sound = allowed == null
                ? unique
                : new SudokuSolver().solve(givens, allowance) instanceof Outcome.Solved solved && solved.unique();
        return sound ? ladder : ladder.withoutUniqueness();
    }

    @Override
    public String toString() {
        return name;
    }

    private static Run climb(Ladder ladder, Position position, Allowance allowance) {
        List<Step> steps = new ArrayList<>();
        Run.Status status = ladder.climb(position, allowance, steps::add);
        Tally tally = new Tally();
        steps.forEach(tally::add);
        return Run.at(position, status, steps, tally.effort());
    }

    private static List<Technique> techniquesOf(String part) {
        String name = part.equals(BASIC) ? "naked-single" : part;
        List<Technique> found = Techniques.LADDERS.getOrDefault(
                name, Ladder.of(rung -> rung.name().equals(name)).rungs());
        if (found.isEmpty()) {
            String echo = part.substring(0, Math.min(part.length(), LONGEST_NAME_ECHOED))
                    .replaceAll("[^ -~]", "?");
            throw new IllegalArgumentException("unknown Sudoku method \"" + echo + "\"; the methods are " + BASIC
                    + ", the ladders " + String.join(", ", ladders()) + ", and the techniques "
                    + String.join(", ", named("all").techniques()) + ". Join names with +, and put " + SEARCH
                    + " in front to compare a search");
        }
        return found;
    }
}
