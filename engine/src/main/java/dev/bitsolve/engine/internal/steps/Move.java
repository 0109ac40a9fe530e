package dev.bitsolve.engine.internal.steps;

import dev.bitsolve.engine.internal.logic.Candidate;
import dev.bitsolve.engine.internal.logic.Difficulty;
import dev.bitsolve.engine.internal.logic.Link;
import dev.bitsolve.engine.internal.logic.PlayerStep;
import dev.bitsolve.engine.internal.logic.Unit;
import dev.bitsolve.engine.internal.logic.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One step. A technique fills it in; its words are made only when they are asked for. */
final class Move extends PlayerStep {

    /** Some digits in one cell. */
    private record Marks(int cell, int digits) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Places(int[] cells, int digits) {}

    private final Board board;
    private final List<Marks> removed = new ArrayList<>();
    private final List<Marks> pattern = new ArrayList<>();
    private final List<Places> searched = new ArrayList<>();
    private final List<Area> areas = new ArrayList<>();
    private int[] seen = {};
    private @Nullable Marks placed;
    private Supplier<String> reason = () -> "";
    private String technique = "";
    private Difficulty difficulty = Difficulty.EASY;

    Move(Board board) {
        this.board = board;
        board.layout.work.charge(100);
    }

    Move placing(int cell, int digit) {
        placed = new Marks(cell, digit);
        return this;
    }

    /** Removes those of the digits that the cell still has. */
    Move removing(int cell, int digits) {
        if ((board.open[cell] & digits) != 0) {
            removed.add(new Marks(cell, board.open[cell] & digits));
        }
        return this;
    }

    /** It rests on those of the digits that these cells have now. */
    Move on(int[] cells, int digits) {
        for (int cell : cells) {
            pattern.add(new Marks(cell, board.candidates[cell] & digits));
        }
        return this;
    }

    /** It rests on where these digits can go among these cells, and not on what else its pattern's cells can hold. */
    Move among(int[] cells, int digits) {
        searched.add(new Places(cells, digits));
        return this;
    }

    /** Adds, for each cell, the digits whose removal it may depend on. */
    void addNeedsTo(int[] needed) {
        searched.forEach(places -> Arrays.stream(places.cells()).forEach(cell -> needed[cell] |= places.digits()));
        if (searched.isEmpty()) {
            pattern.forEach(marks -> needed[marks.cell()] = -1);
        }
    }

    boolean removesAny(int[] digitsByCell) {
        return removed.stream().anyMatch(marks -> (digitsByCell[marks.cell()] & marks.digits()) != 0);
    }

    /** Each cell that loses a digit sees all of these. Where that is through a cage or a rule, the text says so. */
    Move seeing(int[] cells) {
        seen = cells;
        return this;
    }

    /** The first area is where a player should look. */
    Move in(Area area) {
        areas.add(area);
        return this;
    }

    /** The premise, to which ", so …" is added. Null if the move does nothing. */
    @Nullable
    Move because(Supplier<String> premise) {
        reason = premise;
        return isIdle() ? null : this;
    }

    boolean isIdle() {
        return placed == null && removed.isEmpty();
    }

    void by(String name, Difficulty level) {
        technique = name;
        difficulty = level;
    }

    void play() {
        removed.forEach(marks -> board.remove(marks.cell(), marks.digits()));
        if (placed != null) {
            board.place(placed.cell(), placed.digits());
        }
    }

    /** Those of the cells that it leaves as they were. */
    int[] unchanged(int[] cells) {
        return Arrays.stream(cells)
                .filter(cell -> (placed == null || placed.cell() != cell)
                        && removed.stream().noneMatch(marks -> marks.cell() == cell))
                .toArray();
    }

    boolean places() {
        return placed != null;
    }

    @Override
    public String technique() {
        return technique;
    }

    /** The least of its class. */
    @Override
    public double rating() {
        return difficulty.least();
    }

    @Override
    public List<Candidate> place() {
        return candidates(placed == null ? List.of() : List.of(placed));
    }

    @Override
    public List<Candidate> remove() {
        return candidates(removed);
    }

    @Override
    public String nudge() {
        String where = areas.get(0).name();
        return switch (technique) {
            case "cage-sum", "constraint" -> "Look at what " + where + " rules out.";
            case "needed-digit" -> "Look for a digit that " + where + " must hold.";
            case "law-of-leftovers" -> "Try the Law of Leftovers on " + where + ".";
            case "supposition" -> "Suppose a digit in " + where + ", and see where it leads.";
            default -> "Look for " + Words.withArticle(name()) + " in " + where + ".";
        };
    }

    @Override
    protected String premise() {
        StringBuilder premise = new StringBuilder(shortPremise());
        for (int i = 0; i < removed.size() && premise.length() < LONGEST_TEXT; i++) {
            int loser = removed.get(i).cell();
            Map<String, List<String>> byRule = new LinkedHashMap<>();
            for (int cell : seen) {
                board.layout
                        .ruleBetween(loser, cell)
                        .ifPresent(rule -> byRule.computeIfAbsent(rule, key -> new ArrayList<>())
                                .add(board.layout.name(cell)));
            }
            byRule.forEach((rule, cells) -> premise.append(
                    "; " + board.layout.name(loser) + " sees " + Words.list(cells, " and ") + " through " + rule));
        }
        return premise.toString();
    }

    @Override
    protected String shortPremise() {
        return Words.capital(reason.get());
    }

    @Override
    public List<Unit> units() {
        return areas.stream().flatMap(area -> area.units().stream()).distinct().toList();
    }

    @Override
    public List<Candidate> pattern() {
        return candidates(pattern);
    }

    @Override
    public List<Link> links() {
        return List.of();
    }

    private List<Candidate> candidates(List<Marks> all) {
        int side = board.layout.side;
        List<Candidate> candidates = new ArrayList<>();
        for (Marks marks : all) {
            for (int rest = marks.digits(); rest != 0; rest &= rest - 1) {
                candidates.add(new Candidate(
                        marks.cell() / side, marks.cell() % side, Integer.numberOfTrailingZeros(rest) + 1));
            }
        }
        return candidates;
    }
}
