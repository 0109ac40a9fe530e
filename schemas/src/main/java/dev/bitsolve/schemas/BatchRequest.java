package dev.bitsolve.schemas;

import dev.bitsolve.schemas.internal.Boards;
import dev.bitsolve.schemas.internal.Json;
import dev.bitsolve.schemas.internal.ResultSize;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Requests that travel in one record. Their ids stay with the caller: results come back in order, and
 * {@link #repliesTo} puts the ids on them. Immutable.
 */
public final class BatchRequest {
    private final List<Request> requests;

    private BatchRequest(List<Request> requests) {
        this.requests = List.copyOf(requests);
    }

    /** Exactly these requests: 1 to {@link Limits#BATCH_BOARDS} that differ only in their ids and boards. */
    public static BatchRequest of(List<Request> requests) {
        requireSize(requests.size());
        if (!requests.stream().skip(1).allMatch(request -> canShare(requests.get(0), request))) {
            throw new IllegalArgumentException("the requests of a batch may differ only in their ids and boards");
        }
        return new BatchRequest(requests);
    }

    /**
     * Cuts any requests, in order, into batches of at most {@code mostBoards} whose request and reply each fit in a
     * record. A change of type, task, rules or options starts a new batch. An order to generate has no board, and goes
     * alone, as does a request that is a batch already.
     */
    public static List<BatchRequest> split(List<Request> requests, int mostBoards) {
        requireSize(mostBoards);
        List<BatchRequest> batches = new ArrayList<>();
        List<Request> open = new ArrayList<>();
        long bytes = 0;
        for (Request request : requests) {
            long more = ResultSize.atMost(request);
            boolean full = open.size() == mostBoards || bytes + more > ResultSize.ROOM;
            if (!open.isEmpty() && (full || !canShare(open.get(0), request))) {
                batches.add(new BatchRequest(open));
                open.clear();
            }
            bytes = more + (open.isEmpty() ? Json.write(request.options().given()).length : bytes);
            open.add(request);
        }
        if (!open.isEmpty()) {
            batches.add(new BatchRequest(open));
        }
        return batches;
    }

    private static void requireSize(int boards) {
        if (boards < 1 || boards > Limits.BATCH_BOARDS) {
            throw new IllegalArgumentException("a batch has 1 to " + Limits.BATCH_BOARDS + " boards, not " + boards);
        }
    }

    private static boolean canShare(Request one, Request other) {
        return one.boards().isOne()
                && other.boards().isOne()
                && one.options().given().equals(other.options().given());
    }

    public List<Request> requests() {
        return requests;
    }

    /** The one request that is sent for them all. */
    public Request toRequest() {
        Request first = requests.get(0);
        List<@Nullable Object> boards = new ArrayList<>(requests.size());
        requests.forEach(request -> boards.addAll(request.boards().each()));
        return first.boards().isOne() ? new Request(null, first.options(), new Boards(boards, true)) : first;
    }

    /**
     * A reply for each of the requests, under that request's id. A refusal of the whole is repeated for each.
     *
     * @throws IllegalArgumentException if the reply has more or fewer results than there are boards
     */
    public List<Reply> repliesTo(Reply reply) {
        boolean forEach =
                reply.problem().isPresent() || !requests.get(0).boards().isOne();
        List<Reply> results = forEach ? Collections.nCopies(requests.size(), reply) : reply.results();
        if (results.size() != requests.size()) {
            throw new IllegalArgumentException(
                    "the reply has " + results.size() + " results for " + requests.size() + " boards");
        }
        return IntStream.range(0, results.size())
                .mapToObj(i -> results.get(i).withId(requests.get(i).id()))
                .toList();
    }
}
