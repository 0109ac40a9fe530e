package dev.bitsolve.benchmarks.client;

import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import java.util.concurrent.CompletableFuture;

/** A way from a typed request to a typed reply, with a bound on the requests in flight. */
interface Caller extends AutoCloseable {
    CompletableFuture<Reply> submit(Request request);

    @Override
    void close();
}
