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
import dev.bitsolve.schemas.Status;
import dev.bitsolve.schemas.Task;

/** Answers flip and Lights Out requests. While a larger budget is still to come, only a final answer is given. */
final class FlipAnswers {
    private final Budget budget;
    private final ReplyWriter writer;
    private final FlipForms forms = new FlipForms();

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
                : solve(request, FlipGame.of(flip));
    }

    private Response solve(Request request, FlipGame game) {
        FlipOutcome outcome = game.solve(budget);
        if (needsMore(outcome)) {
            return Response.of(Reply.to(request, budget.spent()), writer);
        }
        if (request.task() == Task.EXPLAIN) {
            return Response.of(Reply.to(request, game.answer(outcome), game.explain(outcome)), writer);
        }
        if (outcome instanceof FlipOutcome.Solved solved && FlipForms.covers(solved)) {
            return new Response(game.type(), Status.SOLVED, null, forms.fill(request.id(), game, solved, writer));
        }
        return Response.of(Reply.to(request, game.answer(outcome)), writer);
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
