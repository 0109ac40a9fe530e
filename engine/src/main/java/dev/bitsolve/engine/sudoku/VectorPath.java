package dev.bitsolve.engine.sudoku;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Decides when batches move to vector lanes.
 *
 * <p>Vector API code is about a hundred times slower than scalar code until the optimising compiler has been through
 * it, so no caller runs it cold. Once batches have used enough scalar time to be worth it, a daemon thread exercises
 * the lanes, and batches move over when it has seen them win. Both paths give the same outcomes, so the moment of the
 * move changes nothing but speed.
 */
final class VectorPath {
    private static final String MODULE = "jdk.incubator.vector";
    private static final int FEWEST_LANES = 8;
    private static final long WORTH_WARMING_NANOS = Duration.ofMillis(100).toNanos();
    private static final int MAX_TRIALS = 80;
    private static final long FIRST_PAUSE_NANOS = Duration.ofMillis(1).toNanos();

    private static final boolean HAS_MODULE =
            ModuleLayer.boot().findModule(MODULE).isPresent();
    private static final AtomicLong SCALAR_NANOS = new AtomicLong();
    private static volatile boolean ready;

    private VectorPath() {}

    static String describe() {
        if (!HAS_MODULE) {
            return "scalar (--add-modules " + MODULE + " turns on the vector path)";
        }
        int lanes = newLanes().count();
        return lanes < FEWEST_LANES ? "scalar (vectors are too narrow)" : "vector, " + lanes + " lanes";
    }

    static boolean isReady() {
        return ready;
    }

    /** Reports the time that a batch took in scalar code. */
    static void wouldHaveServed(long nanos) {
        if (HAS_MODULE && SCALAR_NANOS.get() < WORTH_WARMING_NANOS) {
            long before = SCALAR_NANOS.getAndAdd(nanos);
            if (before < WORTH_WARMING_NANOS && before + nanos >= WORTH_WARMING_NANOS) {
                Thread thread = new Thread(VectorPath::warmUp, "sudoku-vector-warm-up");
                thread.setDaemon(true);
                thread.start();
            }
        }
    }

    /** Loads the class by name: it is compiled apart, and links only in a JVM that has the module. */
    static Lanes newLanes() {
        try {
            return Class.forName(VectorPath.class.getPackageName() + ".VectorLanes")
                    .asSubclass(Lanes.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector lanes cannot be loaded", e);
        }
    }

    /** Waits longer and longer for a busy compiler, and gives up after about three minutes in case there is none. */
    private static void warmUp() {
        Lanes lanes = newLanes();
        if (lanes.count() < FEWEST_LANES) {
            return;
        }
        LaneSearch vector = new LaneSearch(lanes);
        TriadSearch scalar = new TriadSearch();
        SudokuGenerator generator = new SudokuGenerator(0);
        Grid hard = generator.hard();
        Grid[] sample =
                Stream.generate(() -> generator.reshuffle(hard)).limit(256).toArray(Grid[]::new);
        Outcome[] outcomes = new Outcome[sample.length];
        long bestScalarNanos = Long.MAX_VALUE;
        for (int trial = 0; trial < MAX_TRIALS && !ready; trial++) {
            LockSupport.parkNanos(FIRST_PAUSE_NANOS * trial * trial);
            long start = System.nanoTime();
            for (int i = 0; i < sample.length; i++) {
                outcomes[i] = scalar.solve(sample[i], Long.MAX_VALUE);
            }
            long between = System.nanoTime();
            vector.solve(sample, Long.MAX_VALUE, outcomes);
            bestScalarNanos = Math.min(bestScalarNanos, between - start);
            ready = System.nanoTime() - between < bestScalarNanos;
        }
    }
}
