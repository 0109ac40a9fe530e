package dev.bitsolve.pictures;

import dev.bitsolve.reports.HtmlPage;
import dev.bitsolve.reports.Markup;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Puzzles as a page to print, with no script. The solutions start on a sheet of their own. */
public final class PuzzleSheet {
    public static final String TITLE = "Puzzles";
    public static final int MOST_PUZZLES = 1000;
    public static final int MOST_PER_PAGE = 12;

    private record Numbered(String caption, PuzzlePicture picture, Answer answer) {}

    private final List<Numbered> puzzles = new ArrayList<>();

    private final String heading;
    private final int perPage;

    /** @param perPage up to {@link #MOST_PER_PAGE}; 0 for as many as fit, at a size that suits each */
    public PuzzleSheet(String heading, int perPage) {
        this.heading = heading;
        this.perPage = perPage;
    }

    /** The caption may be empty. */
    public void add(String caption, Request puzzle, Answer answer) {
        String number = "No. " + (puzzles.size() + 1);
        puzzles.add(
                new Numbered(caption.isEmpty() ? number : number + ", " + caption, PuzzlePicture.of(puzzle), answer));
    }

    public int size() {
        return puzzles.size();
    }

    public String html() {
        Markup body = new Markup();
        if (perPage == 0) {
            section("sheet", puzzles, false, body);
        } else {
            int layout = IntStream.of(1, 2, 4, 6)
                    .filter(most -> perPage <= most)
                    .findFirst()
                    .orElse(MOST_PER_PAGE);
            for (int first = 0; first < puzzles.size(); first += perPage) {
                section(
                        "sheet paged up-to-" + layout,
                        puzzles.subList(first, Math.min(puzzles.size(), first + perPage)),
                        false,
                        body);
            }
        }
        section("sheet solutions", puzzles, true, body);
        return HtmlPage.opening(TITLE) + Resources.savedStyle() + body + "</html>\n";
    }

    private void section(String look, List<Numbered> some, boolean solved, Markup body) {
        body.open("section", "class", look).element("h1", solved ? "Solutions" : heading);
        for (Numbered each : some) {
            int room = each.picture().room();
            body.open("figure", "class", room <= 9 ? "small" : room <= 12 ? "medium" : "large");
            each.picture().print(body, solved ? each.answer() : null);
            String notes = solved ? "" : String.join(" ", each.picture().notes());
            body.element("figcaption", notes.isEmpty() ? each.caption() : each.caption() + ". " + notes)
                    .close("figure");
        }
        body.close("section");
    }
}
