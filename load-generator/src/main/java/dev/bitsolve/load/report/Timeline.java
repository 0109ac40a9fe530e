package dev.bitsolve.load.report;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A run in equal slots of time from its start. Slots double in length as it goes on, so their number is bounded. */
public record Timeline(long slotMs, List<Slot> slots) {
    public static final Timeline EMPTY = new Timeline(250, List.of());

    private static final int MOST_SLOTS = 256;

    /** What was sent in one slot, and the first replies that arrived in it. */
    public record Slot(long sent, long answered, Latency latencyMs) {
        static final Slot IDLE = new Slot(0, 0, Latency.NONE);

        Slot plus(Slot other) {
            return new Slot(sent + other.sent, answered + other.answered, latencyMs.plus(other.latencyMs));
        }
    }

    public Timeline {
        if (slotMs < 1) {
            throw new IllegalArgumentException("slotMs is " + slotMs);
        }
        slots = List.copyOf(slots);
    }

    /** With {@code slot} added to the one that holds the moment {@code atMs}. */
    public Timeline plus(long atMs, Slot slot) {
        if (atMs / slotMs >= MOST_SLOTS) {
            return halved().plus(atMs, slot);
        }
        int index = (int) (atMs / slotMs);
        List<Slot> more = new ArrayList<>(slots);
        while (more.size() <= index) {
            more.add(Slot.IDLE);
        }
        more.set(index, more.get(index).plus(slot));
        return new Timeline(slotMs, more);
    }

    /** With another run that started {@code offsetMs} after this one. */
    Timeline plus(long offsetMs, Timeline other) {
        Timeline sum = this;
        while (sum.slotMs < other.slotMs) {
            sum = sum.halved();
        }
        for (int i = 0; i < other.slots.size(); i++) {
            sum = sum.plus(offsetMs + i * other.slotMs + other.slotMs / 2, other.slots.get(i));
        }
        return sum;
    }

    /** The requests that were unanswered at the end of each slot. */
    long[] backlog() {
        long[] backlog =
                slots.stream().mapToLong(slot -> slot.sent() - slot.answered()).toArray();
        Arrays.parallelPrefix(backlog, Long::sum);
        return backlog;
    }

    /**
     * The requests a second by which the backlog grew between two moments. It compares the lowest backlog of the first
     * half with that of the second, so a pause that was made up for does not count.
     */
    public double backlogGrowth(Duration from, Duration to) {
        int first = (int) (from.toMillis() / slotMs);
        int half = ((int) Math.min(to.toMillis() / slotMs, slots.size()) - first) / 2;
        if (half < 1) {
            return 0;
        }
        long[] backlog = backlog();
        long early = Arrays.stream(backlog, first, first + half).min().orElseThrow();
        long late = Arrays.stream(backlog, first + half, first + 2 * half).min().orElseThrow();
        return (late - early) * 1000.0 / (half * slotMs);
    }

    private Timeline halved() {
        List<Slot> pairs = new ArrayList<>();
        for (int i = 0; i < slots.size(); i += 2) {
            pairs.add(slots.get(i).plus(i + 1 < slots.size() ? slots.get(i + 1) : Slot.IDLE));
        }
        return new Timeline(2 * slotMs, pairs);
    }
}
