package dev.bitsolve.gateway;

import dev.bitsolve.schemas.Limits;
import io.vertx.core.Context;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One request and its response. It ends once, by a response or a hang-up, and then gives back its room. A {@link
 * Problem} thrown by any of its steps becomes the response. Belongs to the server's thread.
 */
final class Exchange {
    static final String JSON = "application/json";

    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);
    private static final Pattern JSON_TYPE = Pattern.compile("(?i)application/json\\s*(;.*)?");
    /** About what the server keeps of a header beside its text. */
    private static final int HEADER_OVERHEAD = 128;
    /** A response of this size goes into the socket's own buffer at once, so it needs no room. */
    private static final int SMALL_RESPONSE = 2048;

    /** What all exchanges share. */
    record Shared(Context thread, Room room, GatewayMetrics metrics) {}

    final HttpServerRequest request;

    private final Connections.Link link;
    private final Shared shared;
    private final long beganAt = System.nanoTime();
    private @Nullable ByteArrayOutputStream body;
    private @Nullable CompletableFuture<?> awaited;
    private boolean admitted;
    private long heldBytes;
    private boolean measured;
    private boolean ended;

    Exchange(HttpServerRequest request, Connections.Link link, Shared shared) {
        this.request = request;
        this.link = link;
        this.shared = shared;
    }

    /** Has the response counted in the metrics. */
    void measure() {
        measured = true;
    }

    void attempt(Runnable step) {
        try {
            if (!ended) {
                step.run();
            }
        } catch (RuntimeException e) {
            fail(e);
        }
    }

    /** Takes room for the call and reads its body. */
    void readJson(Consumer<byte[]> then) {
        String type = request.getHeader(HttpHeaders.CONTENT_TYPE);
        if (type == null || !(type.equals(JSON) || JSON_TYPE.matcher(type).matches())) {
            throw new Problem(Problem.Kind.BAD_CONTENT_TYPE, "send the header Content-Type: " + JSON);
        }
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        requireWithinLimit(length == null ? 0 : Long.parseLong(length.strip()));
        admit();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        body = bytes;
        if (expectsContinue()) {
            var unused = request.response().writeContinue();
        }
        request.handler(chunk -> attempt(() -> {
            requireWithinLimit(request.bytesRead());
            hold(chunk.length());
            bytes.writeBytes(chunk.getBytes());
        }));
        request.exceptionHandler(broken -> link.close());
        request.endHandler(end -> attempt(() -> {
            stopReading();
            // After the other connections that are ready have been read, so that their requests leave in one batch.
            shared.thread().runOnContext(now -> attempt(() -> then.accept(bytes.toByteArray())));
        }));
    }

    private static void requireWithinLimit(long bytes) {
        if (bytes > Limits.REQUEST_BYTES) {
            throw new Problem(Problem.Kind.TOO_LARGE, "a request may have at most 1 MiB");
        }
    }

    /** Takes room for a call that is going to wait. */
    void admit() {
        shared.room().enter();
        admitted = true;
        long head = request.uri().length();
        for (Map.Entry<String, String> header : request.headers()) {
            head += HEADER_OVERHEAD
                    + header.getKey().length()
                    + header.getValue().length();
        }
        hold(head);
    }

    private void hold(long bytes) {
        shared.room().hold(bytes);
        heldBytes += bytes;
    }

    /** Goes on, on the server's thread, once the future is complete. */
    <T> void await(CompletableFuture<T> future, Consumer<T> then) {
        awaited = future;
        var unused = future.whenComplete((value, failure) -> shared.thread().runOnContext(now -> {
            if (failure == null) {
                attempt(() -> then.accept(value));
            } else {
                fail(failure);
            }
        }));
    }

    void send(int status, String type, byte[] content) {
        if (content.length > SMALL_RESPONSE && !shared.room().fitsUnread(content.length)) {
            throw new Problem(Problem.Kind.BUSY, "unread replies fill the gateway's memory; try again shortly");
        }
        respond(status, type, Buffer.buffer(content));
    }

    private void fail(Throwable failure) {
        if (ended) {
            return;
        }
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        Problem problem;
        if (cause instanceof Problem known) {
            problem = known;
        } else {
            LOG.error("A call failed", failure);
            problem = new Problem(Problem.Kind.INTERNAL, "a fault in the gateway, which has logged it");
        }
        if (problem.kind == Problem.Kind.BUSY || problem.kind == Problem.Kind.UNAVAILABLE) {
            request.response().putHeader("Retry-After", "1");
        }
        respond(problem.kind.httpStatus, JSON, problem.toJson());
    }

    private void respond(int status, String type, Buffer content) {
        end();
        if (measured) {
            shared.metrics().record(status, System.nanoTime() - beganAt);
        }
        HttpServerResponse response = request.response().setStatusCode(status);
        // With the rest of a body in doubt, the next request on this connection could not be told from it.
        boolean last = status == Problem.Kind.SLOW_REQUEST.httpStatus
                || request.decoderResult().isFailure()
                || (!admitted && expectsContinue());
        if (last) {
            response.putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
        }
        int length = content.length();
        shared.room().addUnread(length);
        link.responded(request.isEnded() || !hasBody());
        response.putHeader(HttpHeaders.CONTENT_TYPE, type).end(content).onComplete(written -> {
            shared.room().addUnread(-length);
            if (last) {
                link.close();
            }
        });
    }

    private boolean hasBody() {
        return request.headers().contains(HttpHeaders.CONTENT_LENGTH)
                || request.headers().contains(HttpHeaders.TRANSFER_ENCODING);
    }

    private boolean expectsContinue() {
        return request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true);
    }

    /** The caller's time for sending is up. A call that waits for its reply has a timeout of its own. */
    void giveUpIfUnread() {
        if (body != null) {
            fail(new Problem(Problem.Kind.SLOW_REQUEST, "the request's body did not arrive in time"));
        }
    }

    void hangUp() {
        end();
        if (awaited != null) {
            awaited.cancel(false);
        }
    }

    private void end() {
        ended = true;
        stopReading();
        if (admitted) {
            shared.room().leave(heldBytes);
        }
    }

    /** The handlers refer to the bytes that were read, so they go too. */
    private void stopReading() {
        if (body != null) {
            body = null;
            request.handler(null).endHandler(null);
        }
    }
}
