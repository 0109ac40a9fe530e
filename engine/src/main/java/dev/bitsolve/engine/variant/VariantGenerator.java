package dev.bitsolve.engine.variant;

import dev.bitsolve.engine.Allowance;
import dev.bitsolve.engine.internal.logic.Difficulty;
import dev.bitsolve.engine.internal.logic.Order;
import dev.bitsolve.engine.internal.steps.Walk;
import dev.bitsolve.engine.internal.variant.Search;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes puzzles with exactly one solution. It fills a grid, then takes givens away for as long as a short search
 * proves that no other solution appears. The budget decides only whether there is a puzzle, never which.
 */
public final class VariantGenerator {
    /** A puzzle, with its rules. */
    public static final class Made {
        private final Variant variant;
        private final byte[] givens;
        private final byte[] solution;

        private Made(Variant variant, byte[] givens, byte[] solution) {
            this.variant = variant;
            this.givens = givens;
            this.solution = solution;
        }

        /** The rules that were asked for, with any regions and cages that were drawn. */
        public Variant variant() {
            return variant;
        }

        public byte[] givens() {
            return givens.clone();
        }

        public byte[] solution() {
            return solution.clone();
        }
    }

    private static final int CAGE_LAYOUTS = 50;
    private static final int RINGS_PER_CELL = 30;
    private static final int JIGSAW_ROUNDS = 300;
    private static final int ROUNDS_FROM_ONE_START = 20;
    /** Small sides and extra rules leave so few grids that an order which so many tries miss seems out of reach. */
    private static final int TRIES_AT_FOUR = 200;

    private static final int TRIES_AT_FIVE = 3000;
    private static final int TRIES_UNDER_RULES = 10_000;

    private final Variant ordered;
    private final Random random;
    private final Allowance work;
    private final Layouts layouts;
    private final int side;
    /** A given stays if showing that it can go takes more contradictions than this. */
    private final int patience;

    private Variant variant;
    private @Nullable Variant walked;
    private @Nullable Walk walk;
    private boolean drawsRegions;
    private boolean drawsCages;
    private @Nullable Difficulty difficulty;
    private int leastGivens;
    private int mostGivens = Integer.MAX_VALUE;
    private String miss = "";

    /** The budget is for all its puzzles together, in the units of {@link Solutions#of}. */
    public VariantGenerator(Variant rules, long seed, long budget) {
        this(rules, seed, new Allowance(budget));
    }

    /** The same, paid for from an allowance that other work may share. */
    public VariantGenerator(Variant rules, long seed, Allowance allowance) {
        ordered = rules;
        variant = rules;
        side = rules.side;
        // Random's sequence is specified, but its first numbers are alike for seeds that are close.
        random = new Random(Long.rotateLeft(seed * 0x9E3779B97F4A7C15L, 24) ^ seed);
        work = allowance;
        layouts = new Layouts(side, random, work);
        patience = side <= 9 ? 300 : side <= 16 ? 4 : 0;
    }

    /** Bends the rules' regions, or boxes, into a jigsaw. */
    public VariantGenerator randomRegions(boolean on) {
        drawsRegions = on;
        return this;
    }

    /** Covers the grid with cages, which for a small grid nearly always need no givens. */
    public VariantGenerator randomCages(boolean on) {
        drawsCages = on;
        return this;
    }

    /** Orders a puzzle whose hardest step is of this class. */
    public VariantGenerator difficulty(@Nullable Difficulty level) {
        difficulty = level;
        layouts.smallCages(level == Difficulty.EASY || level == Difficulty.MEDIUM);
        return this;
    }

    /** Orders a puzzle with so many givens. */
    public VariantGenerator givens(int least, int most) {
        leastGivens = least;
        mostGivens = most;
        return this;
    }

    /**
     * Empty if no grid meets the rules, if {@link #isOverBudget}, or if it {@link #missedOrder}.
     *
     * @param symmetry a permutation of the cells; a cell is given if and only if its image is
     */
    public Optional<Made> generate(IntUnaryOperator symmetry) {
        miss = "";
        long stopAt = work.unitsSpent() + Order.UNITS_TO_NEAR_GIVENS;
        boolean near = leastGivens == 0 && mostGivens >= side * side - 1;
        for (int tries = 1; tries <= mostTries() && (near || work.unitsSpent() < stopAt); tries++) {
            variant = ordered;
            byte[] solution = drawsRegions ? fillJigsaw() : fill(variant, Long.MAX_VALUE);
            if (solution == null) {
                break;
            }
            boolean blank = drawsCages && drawCagesThatSuffice(solution);
            byte[] givens = blank ? new byte[solution.length] : dig(solution, symmetry);
            String fault = blank ? "" : faultOf(givens);
            if (work.isSpent()) {
                break;
            }
            if (fault.isEmpty()) {
                miss = "";
                return Optional.of(new Made(variant, givens, solution));
            }
            miss = "the last of " + tries + " tries " + fault;
            near |= leastGivens == 0 && Order.countOf(givens) <= mostGivens + 2;
        }
        return Optional.empty();
    }

    /** From 6x6 on, every class turns up among boxes, jigsaws and cages, though a hard 6x6 takes 15,000 tries on average. */
    private int mostTries() {
        return switch (side) {
            case 4 -> TRIES_AT_FOUR;
            case 5 -> TRIES_AT_FIVE;
            default -> ordered.rules().size() > 1 ? TRIES_UNDER_RULES : Integer.MAX_VALUE;
        };
    }

    /** How the tries fell short of the order, as a clause, if any did. */
    public Optional<String> missedOrder() {
        return Optional.of(miss).filter(fault -> !fault.isEmpty());
    }

    public boolean isOverBudget() {
        return work.isSpent();
    }

    /** The units of the budget taken so far. */
    public long work() {
        return work.unitsSpent();
    }

    /**
     * Fills the grid and bends its regions around the solution, in turn, until a quarter of the cells have changed
     * region. Now and then it starts again from other regions, since the rules may not suit the first.
     */
    private byte @Nullable [] fillJigsaw() {
        int[] start = layouts.inBlocks(ordered.regions);
        int[] regions = start.clone();
        byte[] solution = null;
        for (int round = 1; round <= JIGSAW_ROUNDS && !work.isSpent(); round++) {
            byte[] fresh = fill(
                    ordered.toBuilder().regions(regions).build(), 100L * side * (1 + round / ROUNDS_FROM_ONE_START));
            solution = fresh == null ? solution : fresh;
            if (solution != null) {
                layouts.bend(regions, start, solution, RINGS_PER_CELL * regions.length);
                if (4 * moved(regions, start) >= regions.length) {
                    variant = ordered.toBuilder().regions(regions).build();
                    return solution;
                }
            }
            if (solution == null || round % ROUNDS_FROM_ONE_START == 0) {
                solution = null;
                regions = start.clone();
                layouts.bend(
                        regions,
                        start,
                        layouts.anyDigits(regions),
                        random.nextInt(side <= 9 ? 10 * regions.length : side));
            }
        }
        if (!work.isSpent()) {
            miss = "no jigsaw that these rules allow turned up";
        }
        return null;
    }

    private static long moved(int[] regions, int[] start) {
        return IntStream.range(0, regions.length)
                .filter(cell -> regions[cell] != start[cell])
                .count();
    }

    /** A random full grid. Each try may meet twice as many contradictions as the one before, up to {@code most}. */
    private byte @Nullable [] fill(Variant rules, long most) {
        Search search = rules.search(work);
        for (long deadEnds = 100; deadEnds <= most && !work.isSpent(); deadEnds *= 2) {
            Search.Found found = search.run(search.start(new byte[side * side]), 1, deadEnds, random);
            if (found.decided()) {
                return found.first();
            }
        }
        return null;
    }

    private boolean drawCagesThatSuffice(byte[] solution) {
        Variant uncaged = variant;
        byte[] blank = new byte[solution.length];
        for (int tries = side <= 9 && leastGivens == 0 ? CAGE_LAYOUTS : 1; tries > 0 && !work.isSpent(); tries--) {
            variant = layouts.addCages(solution, uncaged.toBuilder()).build();
            if ((stepsProveIt() || isUnique(blank)) && faultOf(blank).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private boolean isUnique(byte[] givens) {
        Search search = variant.search(work);
        Search.Found found = search.run(search.start(givens), 2, patience, null);
        return found.decided() && found.count() == 1;
    }

    /** A puzzle that steps can finish has one solution, so no search is needed. */
    private boolean stepsProveIt() {
        return difficulty != null && difficulty != Difficulty.DIABOLICAL;
    }

    /** How a puzzle falls short of the order; empty if it does not. */
    private String faultOf(byte[] givens) {
        int count = Order.countOf(givens);
        if (count < leastGivens || count > mostGivens) {
            return "had " + count + " givens";
        }
        if (difficulty == null) {
            return "";
        }
        // On a large grid suppositions cost too much, so a diabolical puzzle may be one that they cannot finish.
        boolean mayBeStuck = difficulty == Difficulty.DIABOLICAL && side > 9;
        Walk.End end = walk().solve(givens, mayBeStuck ? Difficulty.HARD : difficulty);
        if (!end.finished()) {
            return mayBeStuck ? "" : "was too hard";
        }
        return end.difficulty() == difficulty
                ? ""
                : "was " + end.difficulty().name().toLowerCase(Locale.ROOT);
    }

    private byte[] dig(byte[] solution, IntUnaryOperator symmetry) {
        BiPredicate<byte[], int[]> canGo = stepsProveIt() ? bySteps() : bySearch(solution);
        byte[] givens = solution.clone();
        boolean[] tried = new boolean[givens.length];
        int count = givens.length;
        for (int first : layouts.shuffledCells()) {
            if (tried[first] || work.isSpent()) {
                continue;
            }
            IntStream.Builder images = IntStream.builder();
            for (int cell = first; !tried[cell]; cell = symmetry.applyAsInt(cell)) {
                tried[cell] = true;
                images.add(cell);
            }
            int[] cells = images.build().toArray();
            if (count - cells.length >= leastGivens && canGo.test(givens, cells)) {
                Arrays.stream(cells).forEach(cell -> givens[cell] = 0);
                count -= cells.length;
            }
        }
        return givens;
    }

    /** Set up once for as long as the rules stay the same. */
    @SuppressWarnings("ReferenceEquality")
    private Walk walk() {
        if (walk == null || walked != variant) {
            walked = variant;
            walk = variant.walk(technique -> true, work);
        }
        return walk;
    }

    private BiPredicate<byte[], int[]> bySteps() {
        Walk steps = walk();
        Difficulty most = Objects.requireNonNull(difficulty);
        return (givens, cells) -> {
            byte[] fewer = givens.clone();
            Arrays.stream(cells).forEach(cell -> fewer[cell] = 0);
            return steps.reaches(fewer, cells, most);
        };
    }

    private BiPredicate<byte[], int[]> bySearch(byte[] solution) {
        Search search = variant.search(work);
        return (givens, cells) -> {
            byte[] fewer = givens.clone();
            // Another solution would differ in one of these cells, so they can go one at a time.
            for (int cell : cells) {
                fewer[cell] = 0;
                if (!isForced(search, fewer, cell, solution[cell])) {
                    return false;
                }
            }
            return true;
        };
    }

    private boolean isForced(Search search, byte[] givens, int cell, int digit) {
        int[] start = search.start(givens);
        start[cell] &= ~(1 << (digit - 1));
        Search.Found other = search.run(start, 1, patience, null);
        return other.decided() && other.count() == 0;
    }
}
