package dev.bitsolve.cli.puzzles;

import dev.bitsolve.files.Entry;
import dev.bitsolve.schemas.Asker;
import dev.bitsolve.schemas.Request;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Answers in this process, with the worker's own code and its full budget. */
record LocalAnswers(Asker asker, Style style, int threads) {
    /** The Sudoku engine works across the puzzles of a chunk, and its vectors are mostly empty at the end of each. */
    private static final int CHUNK = 4096;

    /** Drawn answers take several times the memory of JSON, so they come in smaller chunks. */
    Pipeline.Answers source() {
        return new Pipeline.Answers(
                this::start, style.form() == Style.Form.DRAWN ? CHUNK / 4 : CHUNK, threads + Math.min(threads, 8));
    }

    private Supplier<Printout> start(List<Entry> chunk) {
        List<CompletableFuture<byte[]>> calls = asker.askEach(
                Pipeline.requestsOf(chunk).stream().map(Request::toJson).toList());
        // The thread that brings the last reply also puts the chunk into words, so that threads share that work.
        return CompletableFuture.allOf(
                        calls.stream().filter(call -> !call.isDone()).toArray(CompletableFuture<?>[]::new))
                .thenApply(all -> print(chunk, calls.iterator()))::join;
    }

    private Printout print(List<Entry> chunk, Iterator<CompletableFuture<byte[]>> calls) {
        Printout printout = new Printout(style, chunk.size());
        for (Entry entry : chunk) {
            if (entry instanceof Entry.Found found) {
                printout.answered(found, calls.next().join());
            } else {
                printout.refused((Entry.Refused) entry);
            }
        }
        return printout;
    }
}
