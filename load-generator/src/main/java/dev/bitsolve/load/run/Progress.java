package dev.bitsolve.load.run;

import org.jspecify.annotations.Nullable;

/**
 * A run so far.
 *
 * @param p99Ms of the replies since the last progress, if there were any
 */
public record Progress(
        double seconds,
        long sent,
        long answered,
        long wrong,
        @Nullable Double p99Ms) {
    public static final Progress START = new Progress(0, 0, 0, 0, null);
}
