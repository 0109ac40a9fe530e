package dev.bitsolve.engine.flip;

import java.util.Arrays;

/**
 * Classes of a block with independent signatures. Once there are as many as the block has patterns, each way of
 * changing them or not belongs to exactly one solution.
 */
final class InformationSet {
    private final Block block;
    private final Echelon echelon;
    private final int[] members;

    InformationSet(Block block) {
        this.block = block;
        echelon = new Echelon(block.dimension());
        members = new int[block.dimension()];
    }

    /** Takes classes in the given order, which must span the block, and pays for each that it looks at. */
    static InformationSet firstOf(Block block, int[] classes, Work work) {
        InformationSet set = new InformationSet(block);
        for (int i = 0; !set.isComplete(); i++) {
            set.offer(classes[i], work);
        }
        return set;
    }

    /** Takes the class unless it depends on those already taken, and says whether it did. */
    boolean offer(int index, Work work) {
        long[] signature = block.signature(index);
        members[echelon.rank()] = index;
        boolean taken = echelon.add(signature, echelon.rank());
        int rowsTouched = Bits.weight(signature) + (taken ? echelon.rank() : 0);
        work.charge(30 + rowsTouched * (4L + signature.length));
        return taken;
    }

    boolean isComplete() {
        return echelon.rank() == members.length;
    }

    int[] members() {
        return members;
    }

    /** The solution that differs from {@code presses} in just those members whose change saves presses. */
    long[] greedySolution(long[] presses, int[] changeCosts) {
        long[] wanted = new long[Bits.words(members.length)];
        for (int i = 0; i < members.length; i++) {
            Bits.add(wanted, i, changeCosts[members[i]] < 0 ? 1 : 0);
        }
        long[] chosen = new long[wanted.length];
        for (int pattern = 0; pattern < members.length; pattern++) {
            Bits.add(chosen, pattern, Bits.overlapIsOdd(echelon.expressUnit(pattern), wanted) ? 1 : 0);
        }
        return Bits.sum(presses, block.patterns(), chosen);
    }

    static long greedySolutionCost(Block block) {
        return block.dimension() * (20 + additionCost(block) / 2) + 3 * additionCost(block);
    }

    /** For each member, the quiet pattern that changes it and no other member. */
    long[][] switches() {
        long[][] patterns = block.patterns();
        long[][] switches = new long[members.length][];
        Arrays.setAll(switches, member -> new long[patterns[0].length]);
        for (int pattern = 0; pattern < patterns.length; pattern++) {
            long[] users = echelon.expressUnit(pattern);
            for (int member = Bits.next(users, 0); member >= 0; member = Bits.next(users, member + 1)) {
                Bits.add(switches[member], patterns[pattern]);
            }
        }
        return switches;
    }

    static long switchesCost(Block block) {
        return (long) block.dimension() * block.dimension() * additionCost(block) / 2;
    }

    private static long additionCost(Block block) {
        return 8L + block.patterns()[0].length / 4;
    }
}
