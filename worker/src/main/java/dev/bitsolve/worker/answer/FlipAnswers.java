package dev.bitsolve.worker.answer;

import dev.bitsolve.engine.flip.FlipComparison;
import dev.bitsolve.engine.flip.FlipOutcome;
import dev.bitsolve.schemas.ErrorCodes;
import dev.bitsolve.schemas.InvalidRequestException;
import dev.bitsolve.schemas.Puzzle;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.ReplyTemplate;
import dev.bitsolve.schemas.ReplyWriter;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Task;

/** Answers flip and Lights Out requests. While a larger budget is still to come, only a final answer is given. */
final class FlipAnswers {
    private final Budget budget;
    private final ReplyWriter writer;

    FlipAnswers(Budget budget, ReplyWriter writer) {
        this.budget = budget;
        this.writer = writer;
    }

    Response answer(Request request, Puzzle.Flip flip) {
        if (request.task() == Task.COMPARE) {
            return Response.of(compare(request, FlipGame.of(flip)), writer);
        }
        if (!request.methods().isEmpty()) {
            throw new InvalidRequestException(
                    ErrorCodes.BAD_FIELD, "methods on a " + flip.type().wireName() + " request needs the task compare");
        }
        ReplyTemplate known = request.task() == Task.SOLVE ? FlipTemplates.lookUp(flip) : null;
        return known != null
                ? new Response(flip.type(), known.status(), null, known.fill(request.id(), writer))
                : Response.of(solve(request, FlipGame.of(flip)), writer);
    }

    private Reply solve(Request request, FlipGame game) {
        FlipOutcome outcome = game.solve(budget);
        if (needsMore(outcome)) {
            return Reply.to(request, budget.spent());
        }
        return Reply.to(request, game.answer(outcome), request.task() == Task.EXPLAIN ? game.explain(outcome) : null);
    }

    private Reply compare(Request request, FlipGame game) {
        FlipComparison comparison = game.compare(FlipMethods.named(request.methods()), budget);
        if (needsMore(comparison.outcome()) || (!budget.last() && FlipMethods.anyRanOut(comparison))) {
            return Reply.to(request, budget.spent());
        }
        return Reply.to(request, game.answer(comparison.outcome()), FlipMethods.results(comparison));
    }

    private boolean needsMore(FlipOutcome outcome) {
        return outcome instanceof FlipOutcome.OverBudget
                || (!budget.last() && outcome instanceof FlipOutcome.Solved solved && !solved.optimal());
    }
}
