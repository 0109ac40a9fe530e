package dev.bitsolve.cli.puzzles;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.LongSupplier;

/** One line on a terminal that says how far a long run has come. Belongs to one thread. */
public final class ProgressBar {
    private static final int WIDTH = 30;
    private static final long DELAY = Duration.ofMillis(700).toNanos();
    private static final long INTERVAL = Duration.ofMillis(200).toNanos();

    /** With no size to go by, fewer puzzles than this may be somebody typing, and a bar would be in the way. */
    private static final int FEWEST_UNSIZED = 1000;

    private final PrintStream terminal;
    private final boolean enabled;
    private final LongSupplier nanoTime;
    private final long start;
    private long nextUpdate;
    private long puzzles;
    private String text = "";
    private boolean shown;

    public ProgressBar(PrintStream terminal, boolean enabled, LongSupplier nanoTime) {
        this.terminal = terminal;
        this.enabled = enabled;
        this.nanoTime = nanoTime;
        start = nanoTime.getAsLong();
        nextUpdate = start + DELAY;
    }

    public void advance(int morePuzzles, OptionalDouble share) {
        puzzles += morePuzzles;
        if (!enabled || (share.isEmpty() && puzzles < FEWEST_UNSIZED)) {
            return;
        }
        long now = nanoTime.getAsLong();
        if (now - nextUpdate >= 0) {
            nextUpdate = now + INTERVAL;
            text = (share.isPresent() ? bar(share.getAsDouble()) : "")
                    + String.format(Locale.ROOT, "%,d puzzles, %,.0f a second", puzzles, puzzles * 1e9 / (now - start));
        }
        if (!text.isEmpty()) {
            terminal.print("\r" + text);
            terminal.flush();
            shown = true;
        }
    }

    private static String bar(double share) {
        int filled = (int) (share * WIDTH);
        return "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + (int) (share * 100) + "%  ";
    }

    public void erase() {
        if (shown) {
            terminal.print("\r\033[K");
            terminal.flush();
            shown = false;
        }
    }
}
