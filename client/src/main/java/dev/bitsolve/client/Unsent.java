package dev.bitsolve.client;

import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.TaskName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/**
 * A job's puzzles that wait to be sent, the earliest first. Results are taken in order, so one that had to be put back
 * would otherwise hold up all those that were answered after it. Not thread-safe.
 */
final class Unsent {
    /**
     * @param place in the job, from 0
     * @param mostInBatch the largest batch that it may be in
     */
    record Pending(long place, Request request, CompletableFuture<Reply> reply, int mostInBatch) {
        Pending inBatchesOf(int most) {
            return new Pending(place, request, reply, most);
        }
    }

    private final Queue<Pending> fresh = new ArrayDeque<>();
    private final Queue<Pending> putBack = new PriorityQueue<>(Comparator.comparingLong(Pending::place));
    private long added;

    /** Gives the future of its reply. */
    CompletableFuture<Reply> add(Request request) {
        // The methods of a comparison share the budget, so with less of it they would give other results.
        int mostInBatch = request.task() == TaskName.COMPARE ? 1 : Integer.MAX_VALUE;
        Pending puzzle = new Pending(added++, request, new CompletableFuture<>(), mostInBatch);
        fresh.add(puzzle);
        return puzzle.reply();
    }

    void putBack(Pending puzzle) {
        putBack.add(puzzle);
    }

    int size() {
        return fresh.size() + putBack.size();
    }

    /** Removes up to so many, and no more than any of them allows in one batch. */
    List<Pending> take(int most) {
        List<Pending> taken = new ArrayList<>(most);
        int room = Math.min(most, size());
        while (taken.size() < room && earliest().element().mostInBatch() > taken.size()) {
            room = Math.min(room, earliest().element().mostInBatch());
            taken.add(earliest().remove());
        }
        return taken;
    }

    private Queue<Pending> earliest() {
        return putBack.isEmpty() ? fresh : putBack;
    }

    List<Pending> takeAll() {
        List<Pending> all = new ArrayList<>(putBack);
        all.addAll(fresh);
        putBack.clear();
        fresh.clear();
        return all;
    }
}
