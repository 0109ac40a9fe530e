package dev.bitsolve.load.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Report.Thresholds NONE = new Report.Thresholds(null, null);

    @Test
    void aSearchSaysWhenARateFailedBelowOneThatHeld() {
        Search.Step held = new Search.Step(2000, 2000, 5, 0, Search.Outcome.HELD);
        Search below = new Search(50, List.of(new Search.Step(1000, 1000, 90, 0, Search.Outcome.P99), held));
        Search above = new Search(50, List.of(held, new Search.Step(4000, 4000, 90, 0, Search.Outcome.P99)));

        assertThat(below.conclusion()).contains("contradict each other: one at 1,000 did not hold");
        assertThat(above.consistent()).isTrue();
    }

    @Test
    void mergedPercentilesAreThoseOfAllTheRequestsNotAnAverage() {
        Measurement fast = Simulated.startingAfter(Duration.ZERO, 995, 1);
        Measurement slow = Simulated.startingAfter(Duration.ZERO, 5, 2000);
        Measurement merged = Measurement.merge(List.of(fast, slow));

        assertThat(merged.total().latencyMs().p99()).isEqualTo(1);
        assertThat(merged.total().latencyMs().percentile(99.9)).isCloseTo(2000, within(2.0));
        assertThat(merged.perSecond()).isEqualTo(1000);
        assertThat(merged.settings()).containsEntry("shape", "995 a second | 5 a second");
        assertThat(merged.notes()).isEmpty();
    }

    @Test
    void mergedRunsAreLinedUpByTheirStarts() {
        Measurement merged = Measurement.merge(List.of(
                Simulated.startingAfter(Duration.ofSeconds(2), 10, 1), Simulated.startingAfter(Duration.ZERO, 100, 1)));

        assertThat(merged.timeline().slots())
                .extracting(Timeline.Slot::sent)
                .containsExactly(100L, 100L, 110L, 110L, 10L, 10L);
    }

    @Test
    void runsThatDidNotOverlapMergeWithANoteAndABoundedTimeline() {
        Measurement merged = Measurement.merge(List.of(
                Simulated.startingAfter(Duration.ZERO, 100, 1), Simulated.startingAfter(Duration.ofDays(30), 10, 1)));

        assertThat(merged.notes()).singleElement().asString().contains("did not overlap");
        assertThat(merged.timeline().slots()).hasSizeLessThanOrEqualTo(256);
        assertThat(merged.timeline().slots().stream()
                        .mapToLong(Timeline.Slot::sent)
                        .sum())
                .isEqualTo(440);
    }

    @Test
    void aPauseThatIsMadeUpForIsNotAGrowingBacklog() {
        Timeline paused = new Timeline(
                1000,
                LongStream.of(100, 100, 100, 100, 0, 200)
                        .mapToObj(answered -> new Timeline.Slot(100, answered, Latency.NONE))
                        .toList());

        assertThat(paused.backlogGrowth(Duration.ZERO, Duration.ofSeconds(6))).isZero();
        assertThat(Simulated.run(100, 70, 1).timeline().backlogGrowth(Duration.ZERO, Simulated.LENGTH))
                .isEqualTo(30);
    }

    @Test
    void aSavedReportReadsBackAsItWas(@TempDir Path folder) throws IOException {
        String json = ReportJson.write(Report.judge(Simulated.run(100, 70, 12, 2), NONE, null));
        Measurement read = ReportJson.read(Files.writeString(folder.resolve("run.json"), json));

        assertThat(ReportJson.write(Report.judge(read, NONE, null))).isEqualTo(json);
        assertThat(read.total().latencyMs().percentile(50)).isCloseTo(12, within(0.01));
    }

    @Test
    void puzzlesAreCountedApartFromRequestsAndAnOlderReportHasOneARequest(@TempDir Path folder) throws IOException {
        String json = ReportJson.write(Report.judge(Simulated.run(100, 100, 2), NONE, null));
        Measurement older =
                ReportJson.read(Files.writeString(folder.resolve("older"), json.replace("\"puzzles\"", "\"other\"")));
        String other = ReportJson.write(Report.judge(Simulated.run(100, 100, 2), NONE, null));
        Measurement batched = ReportJson.read(
                Files.writeString(folder.resolve("batched"), other.replace("\"puzzles\" : 400", "\"puzzles\" : 4000")));

        Report both = Report.judge(Measurement.merge(List.of(older, batched)), NONE, null);

        assertThat(ReportJson.write(both)).contains("\"perSecond\" : 200.0", "\"puzzlesPerSecond\" : 1100.0");
        assertThat(Summary.of(both)).contains("In batches: 1,100 puzzles a second.");
        assertThat(ReportPage.html(both, null)).contains("Puzzles a second");
    }

    @Test
    void theSummaryHasTheTableTheEvidenceAndTheVerdict() {
        assertThat(Summary.of(Report.judge(Simulated.run(1000, 1000, 2, 3), NONE, null)))
                .isEqualTo("""
                kind   sent  answered  wrong  missing  duplicates   p50   p99  p99.9   max
                flip  4,000     4,000      3        0           0  2 ms  2 ms   2 ms  2 ms

                1,000 replies a second over 4 s.
                Wrong: it lies
                  request  {}
                  reply    <b>reply</b>
                FAILED. Wrong replies: 3.
                """);
    }

    @Test
    void thePageShowsBothRunsAndAWrongReplyAsText() {
        Search search = new Search(50, List.of(new Search.Step(1000, 1000, 2, 0, Search.Outcome.HELD)));
        String html = ReportPage.html(
                Report.judge(Simulated.run(1000, 1000, 2, 3), NONE, search),
                new ReportPage.Named("before.json", Simulated.run(1000, 800, 40)));

        assertThat(html)
                .contains("before.json: 800", "before.json: p99", "this run: replies", "99.9%", "&lt;b&gt;reply")
                .contains("The highest rate that kept p99 within 50 ms with no growing backlog is 1,000 a second.")
                .doesNotContain("<b>", "<script", "NaN");
    }
}
