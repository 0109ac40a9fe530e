package dev.bitsolve.worker.answer;

import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.ReplyTemplate;
import dev.bitsolve.schemas.ReplyWriter;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Task;

/** Answers flip and Lights Out requests. */
final class FlipAnswers {
    private final ReplyWriter writer;

    FlipAnswers(Budget budget, ReplyWriter writer) {
        this.writer = writer;
    }

    Response answer(Request request, Puzzle.Flip flip) {
        ReplyTemplate known = request.task() == Task.SOLVE ? FlipTemplates.lookUp(flip) : null;
        if (known == null) {
            throw new InvalidRequestException(ErrorCodes.UNSUPPORTED, "only plain 4x4 boards are solved");
        }
        return new Response(flip.type(), known.status(), null, known.fill(request.id(), writer));
    }
}
