package dev.bitsolve.client;

import static dev.bitsolve.client.SimulatedFleet.COSTLY;
import static dev.bitsolve.client.SimulatedFleet.EASY;
import static dev.bitsolve.client.SimulatedFleet.HOPELESS;
import static dev.bitsolve.client.SimulatedFleet.MEDIUM;
import static dev.bitsolve.client.SimulatedFleet.SECOND;
import static dev.bitsolve.client.SimulatedFleet.puzzles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobTest {
    private static void assertAllSolved(List<Request> requests, List<CompletableFuture<Reply>> replies) {
        for (int i = 0; i < requests.size(); i++) {
            String cells = ((Puzzle.Sudoku) requests.get(i).puzzle()).cells();
            Reply reply = replies.get(i).getNow(null);
            assertThat(reply.id()).isEqualTo(requests.get(i).id());
            if (cells.charAt(0) == HOPELESS) {
                assertThat(reply.status()).isEqualTo(Status.GAVE_UP);
            } else {
                assertThat(reply.solution()).contains(cells);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 24})
    void aCostlyJobOutlastsTheTimeoutKeepsTheFleetBusyAndLeavesSecondsOfWork(int workers) {
        SimulatedFleet fleet = new SimulatedFleet(workers);
        List<Request> requests = puzzles(COSTLY, 100 * workers);
        var replies = fleet.job().submit(requests);
        for (int second = 0; second < 90; second++) {
            fleet.runUntil(second * SECOND);
            assertThat(fleet.idleAt()).isLessThan((second + 4) * SECOND);
        }
        assertAllSolved(requests, replies);
    }

    @Test
    void aSmallJobBesideACostlyOneIsAnsweredInSecondsWheneverItComes() {
        SimulatedFleet fleet = new SimulatedFleet(1);
        var unused = fleet.job().submit(puzzles(COSTLY, 200));
        for (int second = 0; second < 100; second += 4) {
            fleet.runUntil(second * SECOND);
            List<Request> requests = puzzles(EASY, 20);
            var replies = fleet.job().submit(requests);
            fleet.runUntil((second + 4) * SECOND);
            assertAllSolved(requests, replies);
        }
    }

    @ParameterizedTest
    @CsvSource({"2,3,1", "3,2,1", "2,3,2", "3,2,2", "2,3,3", "3,2,3"})
    void eachOfTwoJobsGetsAtLeastAThirdOfTheFleetWhateverItsPuzzlesCost(char first, char second, int workers) {
        SimulatedFleet fleet = new SimulatedFleet(workers);
        var unused = fleet.job().submit(puzzles(first, 20_000 * workers));
        fleet.runUntil(10 * SECOND);
        unused = fleet.job().submit(puzzles(second, 20_000 * workers));
        fleet.runUntil(30 * SECOND);
        fleet.worked.clear();
        fleet.runUntil(120 * SECOND);
        assertThat((double) fleet.worked.get(first) / fleet.worked.get(second)).isBetween(0.5, 2.0);
    }

    @Test
    void easyPuzzlesSoonGoInFullBatches() {
        SimulatedFleet fleet = new SimulatedFleet(1);
        List<Request> requests = puzzles(EASY, 60_000);
        var replies = fleet.job().submit(requests);
        fleet.runUntil(2 * SECOND);
        assertAllSolved(requests, replies);
        assertThat(fleet.requests).isLessThan(400);
    }

    @Test
    void noPuzzleGivesUpBecauseOfItsNeighbours() {
        SimulatedFleet fleet = new SimulatedFleet(2);
        fleet.mostResults = 70;
        List<Request> requests = Stream.of(
                        puzzles(EASY, 9000),
                        puzzles(COSTLY, 60),
                        puzzles(EASY, 3000),
                        puzzles(HOPELESS, 2),
                        puzzles(MEDIUM, 2000))
                .flatMap(List::stream)
                .toList();
        var replies = fleet.job().submit(requests);
        fleet.runUntil(150 * SECOND);
        assertAllSolved(requests, replies);
    }

    @Test
    void aLostRequestIsSentAgainAndAWorkersClockMayBeAhead() {
        SimulatedFleet fleet = new SimulatedFleet(1);
        fleet.loses = request -> request == 1000;
        fleet.clockAhead = 3600 * SECOND;
        List<Request> requests = puzzles(MEDIUM, 8000);
        var replies = fleet.job().submit(requests);
        fleet.runUntil(60 * SECOND);
        assertThat(fleet.requests).isGreaterThan(1000);
        assertAllSolved(requests, replies);
    }

    @Test
    void whenTheFleetStopsTheJobFailsAndWhatWasAnsweredStands() {
        SimulatedFleet fleet = new SimulatedFleet(1);
        fleet.loses = request -> request >= 10;
        Job job = fleet.job();
        List<Request> requests = puzzles(EASY, 100);
        var replies = job.submit(requests);
        fleet.runUntil(29 * SECOND);
        assertThat(replies.subList(10, 100)).noneMatch(CompletableFuture::isDone);
        fleet.runUntil(31 * SECOND);
        assertAllSolved(requests.subList(0, 10), replies);
        assertThat(replies.subList(10, 100)).allMatch(CompletableFuture::isCompletedExceptionally);
        assertThatThrownBy(job.submit(requests).get(0)::join).hasCauseInstanceOf(TimeoutException.class);
    }

    @Test
    void closingCancelsTheCallsAndSendsNoMore() {
        List<CompletableFuture<byte[]>> calls = new ArrayList<>();
        Job job = new Job(
                (request, lease) -> {
                    calls.add(new CompletableFuture<>());
                    return calls.get(calls.size() - 1);
                },
                new BatchSize(1000, 10_000),
                Duration.ofSeconds(30),
                () -> 0);
        var replies = job.submit(puzzles(EASY, 100));
        job.close();
        assertThat(calls).hasSize(JobWindow.FIRST).allMatch(CompletableFuture::isCancelled);
        assertThat(replies).allMatch(CompletableFuture::isCancelled);
    }

    @Test
    void aMalformedReplyFailsTheJob() {
        Job job = new Job(
                (request, lease) -> CompletableFuture.completedFuture(new byte[1]),
                new BatchSize(1000, 10_000),
                Duration.ofSeconds(30),
                () -> 0);
        assertThatThrownBy(job.submit(puzzles(EASY, 2)).get(1)::join).hasCauseInstanceOf(KafkaException.class);
    }

    @Test
    void anEndlessSourceIsDrawnOnOnlyAsRepliesAreTaken() {
        Job job = new Job(
                (request, lease) -> CompletableFuture.failedFuture(new KafkaException()),
                new BatchSize(1000, 10_000),
                Duration.ofSeconds(30),
                () -> 0);
        Request request = puzzles(EASY, 1).get(0);
        AtomicInteger drawn = new AtomicInteger();
        JobReplies replies = new JobReplies(
                job,
                Stream.generate(() -> request.withId(drawn.incrementAndGet())).iterator());
        assertThatThrownBy(replies::next).hasCauseInstanceOf(KafkaException.class);
        assertThat(drawn).hasValue(1000);
    }

    @Test
    void resultsComeInAboutTheirOrderThoughLeasesRunOut() {
        SimulatedFleet fleet = new SimulatedFleet(1);
        var unused = fleet.job().submit(puzzles(COSTLY, 200));
        fleet.runUntil(10 * SECOND);
        var replies = fleet.job().submit(puzzles(COSTLY, 200));

        for (int second = 10; second < 60; second++) {
            fleet.runUntil(second * SECOND);
            long inOrder = replies.stream().takeWhile(CompletableFuture::isDone).count();
            assertThat(replies.stream().filter(CompletableFuture::isDone).count())
                    .isLessThan(inOrder + 5);
        }
        assertThat(replies.get(20)).isDone();
    }
}
