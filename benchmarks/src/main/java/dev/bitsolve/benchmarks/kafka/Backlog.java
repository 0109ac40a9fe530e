package dev.bitsolve.benchmarks.kafka;

import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Topics;
import java.time.Duration;

/** A topic filled once, which each contender drains from its start. Rates are in thousands of puzzles a second. */
final class Backlog {
    private static final Duration LONGEST = Duration.ofSeconds(8);

    private final Testbed testbed;
    private final Topics filled;
    private final int count;
    private final int puzzlesEach;

    Backlog(Testbed testbed, int puzzles, RequestSource requests) throws Exception {
        this.testbed = testbed;
        this.filled = testbed.newTopics();
        this.puzzlesEach = requests.puzzlesEach();
        this.count = puzzles / puzzlesEach;
        testbed.fill(filled.requests(), count, i -> requests.record(filled, i));
    }

    /** Counts replies on the broker, from the first twentieth to the last or for 8 s at most. */
    double drain(Contender contender) throws Exception {
        // The reply topic keeps its name from round to round, because the requests' headers may name it.
        Topics topics = testbed.newOutputs(filled.requests(), filled.replies());
        double rate;
        try (AutoCloseable running = contender.start(testbed, topics)) {
            Testbed.TopicSize start = testbed.awaitSize(topics.replies(), count / 20);
            Duration cpuAtStart = cpuTime();
            Testbed.TopicSize end = testbed.watchSize(topics.replies(), count, LONGEST);
            long puzzles = (end.size() - start.size()) * puzzlesEach;
            double cpuMicros = cpuTime().minus(cpuAtStart).toNanos() / 1e3 / puzzles;
            System.err.printf("  (%.2f us of this process's CPU a puzzle)", cpuMicros);
            rate = end.thousandsASecondSince(start) * puzzlesEach;
        }
        endRound(topics);
        return rate;
    }

    /** Of this process, with its collector and compiler. */
    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private void endRound(Topics topics) throws Exception {
        if (testbed.size(topics.deadLetters()) > 0) {
            throw new IllegalStateException("some requests were refused");
        }
        if (puzzlesEach > 1) {
            requireResults(Reply.parse(testbed.anyValue(topics.replies())));
        }
        long forwarded = testbed.size(topics.slowRequests());
        if (forwarded > 0) {
            System.err.printf("  (%,d requests went by the slow lane)", forwarded);
        }
        testbed.empty(topics.replies(), topics);
        // What a lane passed on and nobody answered must not burden the next contender.
        if (testbed.size(topics.bulkRequests()) > 0) {
            testbed.empty(topics.bulkRequests(), topics);
        }
    }

    /** A batch that is given up on leaves no dead letter, and would count as a thousand quick answers. */
    private void requireResults(Reply reply) {
        if (reply.results().size() != puzzlesEach
                || reply.results().stream().anyMatch(result -> result.answer() instanceof Answer.Problem)) {
            throw new IllegalStateException("a batch was not answered in full");
        }
    }
}
