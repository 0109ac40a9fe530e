package dev.bitsolve.cli.puzzles;

import dev.bitsolve.client.Job;
import dev.bitsolve.command.Refusal;
import dev.bitsolve.files.Entry;
import dev.bitsolve.schemas.Answer;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.Status;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Answers from the workers. If the job fails, printed puzzles keep their places with a {@code failed} reply made here,
 * while a result file ends before the first of them, so that the same command can go on from there.
 */
final class JobAnswers {
    private static final int CHUNK = 2000;
    /** Half as much again as the job's largest window, so that one slow reply does not leave the fleet idle. */
    private static final int CHUNKS_AT_ONCE = 24;

    private static final int MOST_UNANSWERED_IN_A_ROW = 100;

    private final Job job;
    private final Style style;
    private final String advice;

    // Owned by the printing thread.
    private int unanswered;
    private int unansweredInARow;
    private String cause = "";

    /** @param advice what to check when no reply comes */
    JobAnswers(Job job, Style style, String advice) {
        this.job = job;
        this.style = style;
        this.advice = advice;
    }

    Pipeline.Answers source() {
        return new Pipeline.Answers(this::start, CHUNK, CHUNKS_AT_ONCE);
    }

    private Supplier<Printout> start(List<Entry> chunk) {
        Queue<CompletableFuture<Reply>> replies = new ArrayDeque<>(job.submit(Pipeline.requestsOf(chunk)));
        Queue<Entry> entries = new ArrayDeque<>(chunk);
        return () -> printReady(entries, replies);
    }

    /** Waits for the first entry's reply, and goes on for as long as the others have come. */
    private Printout printReady(Queue<Entry> entries, Queue<CompletableFuture<Reply>> replies) {
        Printout printout = new Printout(style, entries.size());
        do {
            Entry first = entries.remove();
            if (first instanceof Entry.Found found) {
                printout.answered(found, await(replies.remove(), found.request()));
            } else {
                printout.refused((Entry.Refused) first);
            }
        } while (!entries.isEmpty() && (replies.isEmpty() || isAnswered(replies.element())));
        printout.leave(entries.size());
        return printout;
    }

    private static boolean isAnswered(CompletableFuture<Reply> reply) {
        return reply.isDone() && !reply.isCompletedExceptionally();
    }

    private Reply await(CompletableFuture<Reply> call, Request request) {
        try {
            Reply reply = call.join();
            unansweredInARow = 0;
            return reply;
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error fatal) {
                throw fatal;
            }
            cause = Refusal.rootMessage(e);
            if (style.form() == Style.Form.ROWS) {
                throw new Refusal(
                        "the job has stopped, and the same command goes on with it; " + advice + " (" + cause + ")", e);
            }
            if (++unansweredInARow > MOST_UNANSWERED_IN_A_ROW) {
                throw noReply(", so the rest of the input is left out");
            }
            unanswered++;
            return Reply.to(
                    request,
                    e.getCause() instanceof TimeoutException
                            ? new Answer.Problem(
                                    Status.FAILED, "timeout", cause.split(";", 2)[0].replaceFirst("000 ms$", " s"))
                            : new Answer.Problem(Status.FAILED, "kafka", cause));
        }
    }

    /** To be called once all is printed. */
    void requireAllAnswered() {
        if (unanswered > 0) {
            throw noReply("");
        }
    }

    private Refusal noReply(String consequence) {
        return new Refusal(
                "no reply to " + unanswered + " of the puzzles" + consequence + "; " + advice + " (" + cause + ")");
    }
}
