package dev.bitsolve.proof;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.core.ConditionFactory;

/** Waits that are long enough for a crowded machine, and in which a cluster that is down only means "not yet". */
public final class Patience {
    private Patience() {}

    public static void until(String what, Callable<Boolean> condition) {
        waitingFor(what).until(condition);
    }

    static ConditionFactory waitingFor(String what) {
        return await(what)
                .atMost(Duration.ofMinutes(4))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(200))
                .dontCatchUncaughtExceptions()
                .ignoreExceptionsInstanceOf(IllegalStateException.class);
    }
}
