package dev.bitsolve.load.run;

import dev.bitsolve.load.report.Counts;
import dev.bitsolve.load.report.Measurement;
import dev.bitsolve.load.report.Search;
import dev.bitsolve.load.report.Search.Outcome;
import dev.bitsolve.load.report.Search.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** Doubles a steady rate until it fails to hold, then halves the gap between the best that held and that one. */
public final class MaxFinder {
    /** The search ends once a rate within this factor of the best has failed. */
    private static final double CLOSE_ENOUGH = 1.05;
    /** A backlog counts as growing from this share of the rate. */
    private static final double GROWTH_ALLOWED = 0.02;
    /** With nothing holding at a 64th of the first rate, the p99 is out of reach at any. */
    private static final int DEEPEST_DESCENT = 64;

    private static final int HELD_IN_A_ROW = 3;

    /** The search, and its best run: the fastest that held, unless one had a fault or none held. */
    public record Found(Search search, Measurement measurement) {}

    private final Plan first;
    private final double limitMs;
    private final BooleanSupplier stopAsked;
    private final Consumer<Step> listener;
    private final List<Step> steps = new ArrayList<>();
    private long held;
    private long failed = Long.MAX_VALUE;

    /** {@code first} gives each step's length and warm-up, and the {@link Shape.Steady} rate of the first. */
    public MaxFinder(Plan first, Duration p99Limit, BooleanSupplier stopAsked, Consumer<Step> listener) {
        this.first = first;
        this.limitMs = p99Limit.toNanos() / 1e6;
        this.stopAsked = stopAsked;
        this.listener = listener;
    }

    /** To be called once. A step with a fault ends the search, and one that is cut short by a stop does not count. */
    public Found find(Function<Plan, Measurement> runner) {
        long firstRate = Math.max(1, Math.round(((Shape.Steady) first.shape()).rate()));
        Measurement best = null;
        long rate = firstRate;
        while (true) {
            Measurement run = runner.apply(first.at(rate));
            if (stopAsked.getAsBoolean()) {
                return found(best == null || run.total().wrong() > 0 ? run : best);
            }
            Step step = assess(rate, run);
            listener.accept(step);
            boolean settled = enter(step);
            best = step.outcome() == Outcome.HELD ? run : best;
            if (step.outcome() == Outcome.FAULT) {
                return found(run);
            }
            if (failed <= Math.max(held * CLOSE_ENOUGH, held + 1.0) || failed <= firstRate / DEEPEST_DESCENT) {
                if (!isCeilingInDoubt()) {
                    return found(Objects.requireNonNullElse(best, run));
                }
                rate = failed;
            } else if (settled) {
                rate = failed == Long.MAX_VALUE ? 2 * held : (held + failed) / 2;
            }
        }
    }

    /**
     * Returns whether the step settles its rate. One pause or a cold start can spoil a p99, and would cap the whole
     * search, so that alone has to happen twice.
     */
    private boolean enter(Step step) {
        boolean repeat = steps.stream().anyMatch(earlier -> earlier.rate() == step.rate());
        steps.add(step);
        if (step.outcome() == Outcome.HELD) {
            held = step.rate();
            failed = held < failed ? failed : Long.MAX_VALUE;
        } else if (step.outcome() == Outcome.BACKLOG || repeat) {
            failed = step.rate();
        } else {
            return false;
        }
        return true;
    }

    /** If all rates up to one that failed have held since, that failure may have been a JVM's warm-up. */
    private boolean isCeilingInDoubt() {
        return steps.size() > HELD_IN_A_ROW
                && steps.subList(steps.size() - HELD_IN_A_ROW, steps.size()).stream()
                        .allMatch(step -> step.outcome() == Outcome.HELD);
    }

    private Found found(Measurement shown) {
        return new Found(new Search(limitMs, List.copyOf(steps)), shown);
    }

    private Step assess(long rate, Measurement run) {
        Counts total = run.total();
        double growth = run.timeline().backlogGrowth(first.warmUp(), first.duration());
        boolean tooSlow =
                total.latencyMs().p99Exceeds(limitMs) || total.latencyMs().count() == 0;
        Outcome outcome = Outcome.HELD;
        if (total.wrong() + total.missing() + total.failedSends() > 0) {
            outcome = Outcome.FAULT;
        } else if (growth > Math.max(1, GROWTH_ALLOWED * rate)) {
            outcome = Outcome.BACKLOG;
        } else if (run.generatorLimited() && (tooSlow || run.perSecond() * CLOSE_ENOUGH < rate)) {
            outcome = Outcome.GENERATOR;
        } else if (tooSlow) {
            outcome = Outcome.P99;
        }
        return new Step(
                rate,
                run.perSecond(),
                Objects.requireNonNullElse(total.latencyMs().p99(), 0.0),
                growth,
                outcome);
    }
}
