package dev.bitsolve.engine.internal.rules;

import dev.bitsolve.engine.internal.logic.Words;
import dev.bitsolve.engine.internal.variant.Network;
import dev.bitsolve.engine.internal.variant.Peers;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The digits differ, and add up to the sum if there is one. */
public final class Cage extends Rule {
    private static final int MOST_PARTIAL_SETS = 130;
    private static final int MOST_LISTED = 8;

    private final OptionalInt sum;

    public Cage(int index, int side, int[] cells, OptionalInt sum) {
        super("cages[" + index + "]", side, cells);
        this.sum = sum;
    }

    @Override
    public OptionalInt sum() {
        return sum;
    }

    @Override
    String noun() {
        return sum.isPresent() ? "cage of " + sum.getAsInt() : "cage";
    }

    @Override
    public String meaning() {
        return "its digits differ" + (sum.isPresent() ? " and add up to " + sum.getAsInt() : "");
    }

    @Override
    public boolean holds(byte[] grid) {
        return !repeatsADigit(grid, cells)
                && (sum.isEmpty() || canAddUpTo(grid, 0, cells.length, sum.getAsInt(), sum.getAsInt()));
    }

    /** Lists the sets of digits that fit the cage, if they are few. */
    @Override
    public String explain(int[] candidates) {
        Set<Integer> sets = Set.of(0);
        for (int i = 0; i < cells.length && sets.size() <= MOST_PARTIAL_SETS; i++) {
            Set<Integer> longer = new HashSet<>();
            for (int set : sets) {
                for (int rest = candidates[cells[i]] & ~set; rest != 0; rest &= rest - 1) {
                    longer.add(set | Integer.lowestOneBit(rest));
                }
            }
            sets = longer;
        }
        List<String> sums = sets.stream()
                .filter(set ->
                        Integer.bitCount(set) == cells.length && digitsOf(set).sum() == sum.orElse(-1))
                .sorted(Comparator.reverseOrder())
                .map(set -> digitsOf(set).mapToObj(Integer::toString).collect(Collectors.joining("+")))
                .toList();
        return sums.isEmpty() || sums.size() > MOST_LISTED
                ? super.explain(candidates)
                : title() + " can only be " + Words.list(sums, " or ");
    }

    private IntStream digitsOf(int set) {
        return IntStream.rangeClosed(1, side).filter(digit -> (set >> (digit - 1) & 1) != 0);
    }

    @Override
    public List<int[]> groups() {
        return List.of(cells);
    }

    @Override
    public void compile(Network network) {
        if (sum.isPresent()) {
            network.cage(cells, sum.getAsInt());
        } else {
            network.differ(cells);
        }
    }

    @Override
    Optional<String> obstacle(Peers peers) {
        int least = cells.length * (cells.length + 1) / 2;
        return longerThanTheSide(cells.length).or(() -> outOfReach(sum.orElse(least), least));
    }

    /** Outlines are part of the grid itself. */
    @Override
    void draw(Sketch sketch) {}
}
