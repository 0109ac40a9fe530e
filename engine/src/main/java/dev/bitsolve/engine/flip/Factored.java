package dev.bitsolve.engine.flip;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shape with its reduced system eliminated, ready to solve any board. Shared between threads. */
final class Factored {
    private final Shape shape;
    private final Reduction reduction;
    private final Echelon residues;

    /** A basis of the quiet patterns: the sets of presses that change nothing. */
    private final long[][] quiet;

    Factored(Shape shape) {
        this.shape = shape;
        reduction = shape.reduction();
        int bits = reduction.seedBits();
        residues = new Echelon(bits);
        long[] noChange = new long[shape.rows() * shape.stride()];
        List<long[]> patterns = new ArrayList<>();
        for (int bit = 0; bit < bits; bit++) {
            long[] seed = new long[Bits.words(bits)];
            Bits.flip(seed, bit);
            long[] residue = reduction.attempt(seed, noChange).residue();
            if (!residues.add(residue, bit)) {
                Bits.add(seed, residues.express(residue));
                patterns.add(shape.fromRows(reduction.attempt(seed, noChange).presses()));
            }
        }
        quiet = patterns.toArray(long[][]::new);
    }

    long[][] quiet() {
        return quiet;
    }

    /**
     * A quiet pattern that holds an odd number of the cells to change. The matrix is symmetric, so there is one exactly
     * when the change cannot be made.
     */
    long @Nullable [] witness(long[] change) {
        for (long[] pattern : quiet) {
            if (Bits.overlapIsOdd(pattern, change)) {
                return pattern;
            }
        }
        return null;
    }

    /** Presses that make the change, if it has no {@link #witness}. */
    long[] anySolution(long[] change) {
        long[] rows = shape.toRows(change);
        long[] noSeed = new long[Bits.words(reduction.seedBits())];
        long[] seed = residues.express(reduction.attempt(noSeed, rows).residue());
        return shape.fromRows(reduction.attempt(seed, rows).presses());
    }
}
