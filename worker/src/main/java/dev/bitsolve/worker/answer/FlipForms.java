package dev.bitsolve.worker.answer;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bitsolve.engine.flip.Board;
import dev.bitsolve.engine.flip.FlipOutcome;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Cell;
import dev.bitsolve.schemas.PuzzleType;
import dev.bitsolve.schemas.ReplyTemplate;
import dev.bitsolve.schemas.ReplyWriter;
import dev.bitsolve.schemas.RequestId;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Replies for small boards, where encoding the presses would cost several times more than finding them. Up to 10 x 10
 * every press is as wide as any other, so a reply is a form, encoded once, with its digits filled in. One per thread.
 */
final class FlipForms {
    private static final int MAX_SIDE = 10;
    private static final String BLANK_PRESS = "[0,0]";
    private static final int PRESS_WIDTH = BLANK_PRESS.length() + 1;

    private record Key(PuzzleType type, String target, int moves) {}

    /** The place of the first press is counted from the end, because the id comes before it. */
    private record Form(ReplyTemplate template, int pressesFromEnd) {}

    private final Map<Key, Form> forms = new HashMap<>();

    static boolean covers(FlipOutcome.Solved solved) {
        return solved.presses().rows() <= MAX_SIDE && solved.presses().columns() <= MAX_SIDE && solved.optimal();
    }

    byte[] fill(@Nullable RequestId id, FlipGame game, FlipOutcome.Solved solved, ReplyWriter writer) {
        Form form = forms.computeIfAbsent(
                new Key(game.type(), game.name(solved.reached()), solved.moves()), FlipForms::blank);
        byte[] json = form.template().fill(id, writer);
        Board presses = solved.presses();
        long[] words = presses.toWords();
        int at = json.length - form.pressesFromEnd();
        for (int word = 0; word < words.length; word++) {
            for (long left = words[word]; left != 0; left &= left - 1, at += PRESS_WIDTH) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                json[at + 1] = (byte) ('0' + cell / presses.columns());
                json[at + 3] = (byte) ('0' + cell % presses.columns());
            }
        }
        return json;
    }

    private static Form blank(Key key) {
        Answer answer =
                new Answer.Presses(Collections.nCopies(key.moves(), new Cell(0, 0)), key.target(), true, key.moves());
        ReplyTemplate template = new ReplyTemplate(key.type(), answer);
        String text = new String(template.fill(null, new ReplyWriter()), US_ASCII);
        return new Form(template, text.length() - text.indexOf(BLANK_PRESS));
    }
}
