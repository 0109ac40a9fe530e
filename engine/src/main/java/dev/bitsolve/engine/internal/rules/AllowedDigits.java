package dev.bitsolve.engine.internal.rules;

import dev.bitsolve.engine.internal.logic.Words;
import dev.bitsolve.engine.internal.variant.Network;
import java.util.stream.IntStream;

/** Each cell holds one of the digits listed for it. */
public final class AllowedDigits extends Rule {
    private final int[] allowed;

    /** Takes over the array, in which bit 0 stands for the digit 1. */
    public AllowedDigits(int side, int[] allowed) {
        super("candidates", side, NONE);
        this.allowed = allowed;
    }

    @Override
    String noun() {
        return "list of candidates";
    }

    @Override
    public String meaning() {
        return "a cell holds one of the digits listed for it";
    }

    @Override
    public boolean holds(byte[] grid) {
        return culprits(grid).length == 0;
    }

    @Override
    public int[] culprits(byte[] grid) {
        return IntStream.range(0, grid.length)
                .filter(cell -> grid[cell] != 0 && (allowed[cell] >> (grid[cell] - 1) & 1) == 0)
                .toArray();
    }

    @Override
    public void compile(Network network) {
        for (int cell = 0; cell < allowed.length; cell++) {
            network.allow(cell, allowed[cell]);
        }
    }

    @Override
    void draw(Sketch sketch) {
        int all = (1 << side) - 1;
        int odd = 0x55555555 & all;
        for (int cell = 0; cell < allowed.length; cell++) {
            int digits = allowed[cell];
            if (digits == odd) {
                sketch.circle(cell, 0.36, "none", Sketch.GREY).legend("A grey circle holds an odd digit.");
            } else if (digits == (all ^ odd)) {
                sketch.square(cell, 0.34, Sketch.GREY).legend("A grey square holds an even digit.");
            } else if (digits != all) {
                sketch.footnote(cell, Words.digits(digits, "").replace(", ", ""));
            }
        }
    }
}
