package dev.bitsolve.engine.sudoku;

import static dev.bitsolve.engine.sudoku.Triads.DIGITS;
import static dev.bitsolve.engine.sudoku.Triads.FIELD_BITS;
import static dev.bitsolve.engine.sudoku.Triads.GUARDS;
import static dev.bitsolve.engine.sudoku.Triads.GUARD_BIT;
import static jdk.incubator.vector.IntVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

final class VectorLanes implements Lanes {
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int N = INTS.length();

    private static final int ROWS = 0;
    private static final int COLUMNS = 3 * N;
    private static final int CELLS = 6 * N;
    private static final int NAKED = 15 * N;
    private static final int HIDDEN = 24 * N;
    private static final int SOUND = 25 * N;
    private static final int REMOVED = 26 * N;
    private static final int LANE_BITS = 27 * N;

    private final int[][] bands = new int[3][6 * N];
    private final int[] work = new int[28 * N];

    VectorLanes() {
        for (int lane = 0; lane < N; lane++) {
            work[LANE_BITS + lane] = 1 << lane;
        }
    }

    @Override
    public int count() {
        return N;
    }

    @Override
    public void put(int lane, long[] triads) {
        for (int band = 0; band < 3; band++) {
            for (int line = 0; line < 3; line++) {
                bands[band][ROWS + line * N + lane] = Triads.rows(triads[3 * band + line]);
                bands[band][COLUMNS + line * N + lane] = Triads.columns(triads[3 * band + line]);
            }
        }
    }

    @Override
    public void get(int lane, long[] triads) {
        for (int band = 0; band < 3; band++) {
            for (int line = 0; line < 3; line++) {
                triads[3 * band + line] =
                        Triads.word(bands[band][ROWS + line * N + lane], bands[band][COLUMNS + line * N + lane]);
            }
        }
    }

    @Override
    public boolean contradicted(int lane) {
        return work[SOUND + lane] != (GUARDS | DIGITS);
    }

    @Override
    public int pass() {
        IntVector.broadcast(INTS, GUARDS | DIGITS).intoArray(work, SOUND);
        IntVector.zero(INTS).intoArray(work, REMOVED);
        narrowBand(bands[0], bands[1], bands[2]);
        narrowBand(bands[1], bands[2], bands[0]);
        narrowBand(bands[2], bands[0], bands[1]);
        return stopped();
    }

    private int stopped() {
        IntVector unchanged = fromArray(INTS, work, REMOVED).sub(1);
        IntVector unsound = fromArray(INTS, work, SOUND).sub(GUARDS | DIGITS);
        return unchanged
                .or(unsound)
                .lanewise(ASHR, Integer.SIZE - 1)
                .and(fromArray(INTS, work, LANE_BITS))
                .reduceLanes(OR);
    }

    private void narrowBand(int[] band, int[] next, int[] last) {
        lockRows(band);
        lockColumns(band, next, last);
        limitToThree(ROWS);
        limitToThree(COLUMNS);
        findHidden();
        crossTriads();
        gather(band, ROWS, 3 * N, N);
        gather(band, COLUMNS, N, 3 * N);
    }

    private void lockRows(int[] band) {
        IntVector a = fromArray(INTS, band, ROWS);
        IntVector b = fromArray(INTS, band, ROWS + N);
        IntVector c = fromArray(INTS, band, ROWS + 2 * N);
        IntVector aNext = a.lanewise(LSHR, FIELD_BITS).or(a.lanewise(LSHL, 2 * FIELD_BITS));
        IntVector bNext = b.lanewise(LSHR, FIELD_BITS).or(b.lanewise(LSHL, 2 * FIELD_BITS));
        IntVector cNext = c.lanewise(LSHR, FIELD_BITS).or(c.lanewise(LSHL, 2 * FIELD_BITS));
        IntVector aPrevious = a.lanewise(LSHR, 2 * FIELD_BITS).or(a.lanewise(LSHL, FIELD_BITS));
        IntVector bPrevious = b.lanewise(LSHR, 2 * FIELD_BITS).or(b.lanewise(LSHL, FIELD_BITS));
        IntVector cPrevious = c.lanewise(LSHR, 2 * FIELD_BITS).or(c.lanewise(LSHL, FIELD_BITS));
        a.and(bNext.and(cPrevious).or(bPrevious.and(cNext))).intoArray(work, ROWS);
        b.and(aNext.and(cPrevious).or(aPrevious.and(cNext))).intoArray(work, ROWS + N);
        c.and(aNext.and(bPrevious).or(aPrevious.and(bNext))).intoArray(work, ROWS + 2 * N);
    }

    private void lockColumns(int[] band, int[] next, int[] last) {
        IntVector aNext = fromArray(INTS, next, COLUMNS);
        IntVector bNext = fromArray(INTS, next, COLUMNS + N);
        IntVector cNext = fromArray(INTS, next, COLUMNS + 2 * N);
        IntVector aLast = fromArray(INTS, last, COLUMNS);
        IntVector bLast = fromArray(INTS, last, COLUMNS + N);
        IntVector cLast = fromArray(INTS, last, COLUMNS + 2 * N);
        fromArray(INTS, band, COLUMNS)
                .and(bNext.and(cLast).or(bLast.and(cNext)))
                .intoArray(work, COLUMNS);
        fromArray(INTS, band, COLUMNS + N)
                .and(aNext.and(cLast).or(aLast.and(cNext)))
                .intoArray(work, COLUMNS + N);
        fromArray(INTS, band, COLUMNS + 2 * N)
                .and(aNext.and(bLast).or(aLast.and(bNext)))
                .intoArray(work, COLUMNS + 2 * N);
    }

    private void limitToThree(int lines) {
        IntVector guards = IntVector.broadcast(INTS, GUARDS);
        IntVector a = fromArray(INTS, work, lines);
        IntVector b = fromArray(INTS, work, lines + N);
        IntVector c = fromArray(INTS, work, lines + 2 * N);
        IntVector confined = a.and(b).or(c.and(a.or(b))).lanewise(XOR, DIGITS);
        for (int line = 0; line < 3; line++) {
            IntVector triads = fromArray(INTS, work, lines + line * N);
            IntVector held = triads.and(confined);
            IntVector pastFirst = held.and(held.add(DIGITS));
            IntVector pastSecond = pastFirst.and(pastFirst.add(DIGITS));
            IntVector roomy = guards.sub(pastSecond).and(guards);
            triads.and(confined.or(roomy.sub(roomy.lanewise(LSHR, GUARD_BIT)))).intoArray(work, lines + line * N);
        }
    }

    private void findHidden() {
        IntVector a = fromArray(INTS, work, ROWS);
        IntVector b = fromArray(INTS, work, ROWS + N);
        IntVector c = fromArray(INTS, work, ROWS + 2 * N);
        IntVector x = fromArray(INTS, work, COLUMNS);
        IntVector y = fromArray(INTS, work, COLUMNS + N);
        IntVector z = fromArray(INTS, work, COLUMNS + 2 * N);
        a.and(b)
                .or(c.and(a.or(b)))
                .or(x.and(y).or(z.and(x.or(y))))
                .lanewise(XOR, DIGITS)
                .intoArray(work, HIDDEN);
    }

    private void crossTriads() {
        IntVector guards = IntVector.broadcast(INTS, GUARDS);
        IntVector hidden = fromArray(INTS, work, HIDDEN);
        IntVector filled = guards;
        for (int row = 0; row < 3; row++) {
            IntVector rowTriads = fromArray(INTS, work, ROWS + row * N);
            for (int column = 0; column < 3; column++) {
                IntVector candidates = rowTriads.and(fromArray(INTS, work, COLUMNS + column * N));
                IntVector forced = candidates.and(hidden);
                IntVector negated = guards.sub(forced);
                IntVector free = negated.and(guards);
                IntVector cells =
                        candidates.and(free.sub(free.lanewise(LSHR, GUARD_BIT))).or(forced.and(negated));
                IntVector lessOne = cells.add(DIGITS);
                IntVector single = guards.sub(cells.and(lessOne)).and(guards);
                filled = filled.and(lessOne);
                cells.intoArray(work, CELLS + (3 * row + column) * N);
                cells.and(single.sub(single.lanewise(LSHR, GUARD_BIT))).intoArray(work, NAKED + (3 * row + column) * N);
            }
        }
        filled.or(DIGITS).and(fromArray(INTS, work, SOUND)).intoArray(work, SOUND);
    }

    private void gather(int[] band, int lines, int across, int along) {
        IntVector na = fromArray(INTS, work, NAKED)
                .or(fromArray(INTS, work, NAKED + along))
                .or(fromArray(INTS, work, NAKED + 2 * along));
        IntVector nb = fromArray(INTS, work, NAKED + across)
                .or(fromArray(INTS, work, NAKED + across + along))
                .or(fromArray(INTS, work, NAKED + across + 2 * along));
        IntVector nc = fromArray(INTS, work, NAKED + 2 * across)
                .or(fromArray(INTS, work, NAKED + 2 * across + along))
                .or(fromArray(INTS, work, NAKED + 2 * across + 2 * along));
        IntVector a = fromArray(INTS, work, CELLS)
                .or(fromArray(INTS, work, CELLS + along))
                .or(fromArray(INTS, work, CELLS + 2 * along))
                .and(nb.or(nc).lanewise(XOR, DIGITS));
        IntVector b = fromArray(INTS, work, CELLS + across)
                .or(fromArray(INTS, work, CELLS + across + along))
                .or(fromArray(INTS, work, CELLS + across + 2 * along))
                .and(na.or(nc).lanewise(XOR, DIGITS));
        IntVector c = fromArray(INTS, work, CELLS + 2 * across)
                .or(fromArray(INTS, work, CELLS + 2 * across + along))
                .or(fromArray(INTS, work, CELLS + 2 * across + 2 * along))
                .and(na.or(nb).lanewise(XOR, DIGITS));
        a.or(b).or(c).or(GUARDS).and(fromArray(INTS, work, SOUND)).intoArray(work, SOUND);
        fromArray(INTS, work, REMOVED)
                .or(fromArray(INTS, band, lines).sub(a))
                .or(fromArray(INTS, band, lines + N).sub(b))
                .or(fromArray(INTS, band, lines + 2 * N).sub(c))
                .intoArray(work, REMOVED);
        a.intoArray(band, lines);
        b.intoArray(band, lines + N);
        c.intoArray(band, lines + 2 * N);
    }
}
