package dev.bitsolve.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bitsolve.worker.HastyWorker;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fleets of two worker processes, on three broker processes, through a series of faults. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs signals")
class ChaosIT {
    private static final long SEED = Long.getLong("bitsolve.seed", 1);
    private static final String PROTOCOL = System.getProperty("bitsolve.protocol", "classic");
    private static final int ROUNDS = Integer.getInteger("bitsolve.rounds", 1);

    /** The short run has two fleets, and shares the machine with other tests. */
    private static final int REQUESTS_PER_SECOND =
            Integer.getInteger("bitsolve.rate", Boolean.getBoolean("bitsolve.exhaustive") ? 600 : 150);

    @TempDir
    private Path folder;

    /** Seven of the faults, or those that {@code -Dbitsolve.faults} lists. */
    @Test
    void shortRunLosesNothing() throws IOException {
        String named = System.getProperty("bitsolve.faults");
        List<Fault> faults = named == null
                ? List.of(
                        Fault.COMPACTED_TOPIC,
                        Fault.KILL_WORKER,
                        Fault.DELETED_TOPIC,
                        Fault.FREEZE_WORKER,
                        Fault.KILL_LEADER,
                        Fault.ROLL_WORKERS,
                        Fault.RESTART_CLUSTER)
                : Stream.of(named.split(",", -1)).map(Fault::valueOf).toList();
        // Other tests run beside this one, so it times nothing.
        run(faults, List.of("at-least-once", "exactly-once"), PROTOCOL, new Random(SEED));
    }

    /** One fleet at a time, with the machine to itself. {@code -Dbitsolve.fleet=exactly-once,classic} picks one. */
    @ParameterizedTest
    @CsvSource({"exactly-once, classic", "at-least-once, classic", "at-least-once, consumer", "exactly-once, consumer"})
    @EnabledIfSystemProperty(named = "bitsolve.exhaustive", matches = "true")
    void longRunLosesNothingAndKeepsNobodyWaiting(String guarantee, String protocol) throws IOException {
        assumeTrue((guarantee + "," + protocol).contains(System.getProperty("bitsolve.fleet", "")));
        List<Fault> faults = new ArrayList<>();
        for (Fault fault : Fault.values()) {
            faults.addAll(Collections.nCopies(ROUNDS * timesInARound(fault), fault));
        }
        Random random = new Random(SEED);
        Collections.shuffle(faults, random);
        Callers callers = run(faults, List.of(guarantee), protocol, random).get(0).callers;
        // Under exactly-once a bystander's replies are in the transaction that fails, and are sent again.
        Duration promised = Duration.ofSeconds(guarantee.equals("exactly-once") ? 2 : 1);
        assertThat(callers.longestWait()).as("a bystander's whole wait").isLessThan(promised);
        assertThat(callers.longestWaitBehindABug())
                .as("the wait behind a hanging or deadly request")
                .isLessThan(Duration.ofMinutes(1));
    }

    private static int timesInARound(Fault fault) {
        return switch (fault) {
            case COMPACTED_TOPIC, DELETED_TOPIC -> 4;
            case KILL_WORKER -> 2;
            default -> 1;
        };
    }

    @Test
    void workerThatCommitsBeforeTheAcknowledgementIsCaught() {
        try (Fleet fleet = new Fleet("at-least-once", PROTOCOL)) {
            // The linger keeps its replies in memory, so the kill is sure to find some there.
            fleet.start(HastyWorker.class, "-Xlinger.ms=80000");
            fleet.awaitServing();
            fleet.dismiss().close();
            fleet.startSuccessor();
            Verdict verdict = fleet.finish();

            System.out.println("committing early: " + verdict);
            assertThat(verdict.lost()).isPositive();
            assertThatThrownBy(verdict::assertAtLeastOnce).hasMessageContaining("has nothing in");
        }
    }

    /** Each guarantee has a fleet, and each fault strikes them all. Returns the fleets, which have been judged. */
    private List<Fleet> run(List<Fault> faults, List<String> guarantees, String protocol, Random random)
            throws IOException {
        System.out.printf("seed %d, %s, protocol %s, %d faults%n", SEED, guarantees, protocol, faults.size());
        List<Fleet> fleets = new ArrayList<>();
        try (Brokers brokers = new Brokers(3, folder)) {
            brokers.awaitWhole();
            try {
                guarantees.forEach(
                        guarantee -> fleets.add(new Fleet(brokers, guarantee, protocol, REQUESTS_PER_SECOND)));
                endure(faults, brokers, fleets, random);
                Fleet.eachAtOnce(fleets, ChaosIT::judge);
                return fleets;
            } finally {
                fleets.forEach(Fleet::close);
            }
        }
    }

    private static void endure(List<Fault> faults, Brokers brokers, List<Fleet> fleets, Random random) {
        fleets.forEach(Fleet::start);
        fleets.forEach(Fleet::start);
        Fleet.eachAtOnce(fleets, Fleet::awaitServing);
        for (int i = 0; i < faults.size(); i++) {
            Instant start = Instant.now();
            faults.get(i).strike(brokers, fleets, random);
            brokers.awaitWhole();
            Fleet.eachAtOnce(fleets, Fleet::awaitServing);
            System.out.printf(
                    "%3d %-24s all serving after %d s; %d requests each so far; bystanders' longest waits %s ms%n",
                    i + 1,
                    faults.get(i),
                    Duration.between(start, Instant.now()).toSeconds(),
                    fleets.get(0).traffic.sent(),
                    fleets.stream()
                            .map(fleet -> fleet.callers.longestWait().toMillis())
                            .toList());
        }
    }

    private static void judge(Fleet fleet) {
        Verdict traffic = fleet.finish();
        Verdict callers = fleet.callers.verdict();
        System.out.printf(
                "%s, %s: %s; lag %d%n    callers with their own topics: %s; a bystander waited at most %d ms, and %d s behind a bug%n",
                fleet.guarantee,
                fleet.protocol,
                traffic,
                fleet.kafka.lag(),
                callers,
                fleet.callers.longestWait().toMillis(),
                fleet.callers.longestWaitBehindABug().toSeconds());
        traffic.assertHolds(fleet.guarantee);
        assertThat(fleet.kafka.read(fleet.kafka.topics().bulkRequests()))
                .as("requests that reached the bulk lane")
                .isNotEmpty();
        if (callers.acknowledged() > 0) {
            callers.assertHolds(fleet.guarantee);
        }
    }
}
