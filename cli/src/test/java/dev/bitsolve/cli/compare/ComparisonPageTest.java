package dev.bitsolve.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bitsolve.cli.compare.PuzzleTrials.Trial;
import dev.bitsolve.engine.internal.flip.FlipComparison.Verdict;
import dev.bitsolve.schemas.PuzzleType;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonPageTest {
    private final Standings standings = new Standings(PuzzleType.FLIP);

    @Test
    void theHeadlineCountsRefutedPuzzlesAndNamesEveryMethodInATie() {
        add(Verdict.SOLVED);
        add(Verdict.IMPOSSIBLE);

        assertThat(headline())
                .contains("proved impossible 100.0% by 3 of 4 methods")
                .contains("fewest steps 2 tied 32 to solve, at the median: algebra, first-row")
                .contains("least time first-row 0.05 microseconds");
    }

    @Test
    void aFileOfImpossiblePuzzlesHasLeadersToo() {
        add(Verdict.IMPOSSIBLE);

        assertThat(headline()).contains("100.0%", "32 to refute");
    }

    private void add(Verdict ending) {
        standings.add(new PuzzleTrials(
                PuzzleType.FLIP,
                List.of(
                        Trial.ofMethod("table", Verdict.UNSUPPORTED, 0, null, 1),
                        Trial.ofMethod("algebra", ending, 32, null, 90),
                        Trial.ofMethod("first-row", ending, 32, null, 50),
                        Trial.ofMethod("bfs", ending, 4096, null, 300_000)),
                "",
                List.of()));
    }

    private String headline() {
        String html = ComparisonPage.html(List.of(standings));
        return html.substring(html.indexOf("<dl>"), html.indexOf("</dl>")).replaceAll("(<[^>]*>|\\s)+", " ");
    }
}
