package dev.bitsolve.client;

import dev.bitsolve.schemas.Asker;
import dev.bitsolve.schemas.Reply;
import dev.bitsolve.schemas.Request;
import dev.bitsolve.schemas.TaskReply;
import dev.bitsolve.schemas.TaskRequest;
import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/**
 * Sends puzzles to the workers and gives back their replies. Thread-safe; share one per process.
 *
 * <pre>{@code
 * try (BitsolveClient client = BitsolveClient.builder("localhost:9092").build()) {
 *     Reply reply = client.submit(Request.flip("bwwb", "bbwb", "bwwb", "bwww")).join();
 * }
 * }</pre>
 */
public final class BitsolveClient implements AutoCloseable {
    private final Connection connection;

    private BitsolveClient(Connection connection) {
        this.connection = connection;
    }

    /** Takes {@code host:port}, or several with commas between. */
    public static Builder builder(String bootstrapServers) {
        return new Builder(bootstrapServers);
    }

    /**
     * Sends the request, first waiting for room if {@linkplain Builder#maxInFlight too many} are out.
     *
     * <p>Whatever a worker says, {@code invalid} included, completes the future normally. It fails with a {@link
     * TimeoutException} if room or the reply does not come in time, a {@link KafkaException} if Kafka refuses, and an
     * {@link IllegalStateException} if the client is closed first. Cancelling it, or completing it as {@code orTimeout}
     * does, frees its room at once; a worker may still solve the puzzle.
     *
     * <p>Callbacks run on the client's own pool, in no set order. They may block, and may submit.
     */
    public CompletableFuture<Reply> submit(Request request) {
        return submit(request, CallOptions.DEFAULT);
    }

    /** As {@link #submit(Request)}, with options such as the bulk topic or a deadline for the workers. */
    public CompletableFuture<Reply> submit(Request request, CallOptions options) {
        return connection.call(request.toJson(), options, Reply::parse);
    }

    /** As {@link #submit(Request)}, with the reply in a view that knows the task's own fields. */
    public <R extends TaskReply> CompletableFuture<R> ask(TaskRequest<R> request) {
        return ask(request, CallOptions.DEFAULT);
    }

    /** As {@link #ask(TaskRequest)}, with options such as the bulk topic or a deadline for the workers. */
    public <R extends TaskReply> CompletableFuture<R> ask(TaskRequest<R> request, CallOptions options) {
        return connection.call(request.toJson(), options, request::readReply);
    }

    /** As {@link #submit(Request, CallOptions)}, from a request's JSON to its reply's. Neither is looked at. */
    public CompletableFuture<byte[]> ask(byte[] request, CallOptions options) {
        return connection.call(request, options, reply -> reply);
    }

    /** {@link #ask(byte[], CallOptions)} with these options, for code that can also run without Kafka. */
    public Asker asker(CallOptions options) {
        return request -> ask(request, options);
    }

    /**
     * Sends many puzzles as one {@link Job}, and gives a reply for each, in order and under its request's id. Neighbours
     * in the list that differ only in id and board share a batch, so keep each kind together. If the job fails, so does
     * the future; {@link #stream} keeps what was answered.
     */
    public CompletableFuture<List<Reply>> submitAll(List<Request> requests) {
        return submitAll(requests, CallOptions.DEFAULT);
    }

    /** As {@link #submitAll(List)}, with options such as the bulk topic or the size of a batch. */
    public CompletableFuture<List<Reply>> submitAll(List<Request> requests, CallOptions options) {
        Job job = job(options);
        List<CompletableFuture<Reply>> replies = job.submit(requests);
        CompletableFuture<List<Reply>> all = new CompletableFuture<>();
        CompletableFuture<?> unused = CompletableFuture.allOf(replies.toArray(CompletableFuture<?>[]::new))
                .handle((done, failure) -> failure == null
                        ? all.complete(
                                replies.stream().map(CompletableFuture::join).toList())
                        : all.completeExceptionally(failure.getCause()));
        unused = all.whenComplete((done, failure) -> job.close());
        return all;
    }

    /**
     * Sends any number of puzzles as one {@link Job}, and gives their replies in order, in bounded memory. Requests are
     * drawn a thousand at a time, as replies are taken. If the job fails, the stream throws a {@link CompletionException}
     * in place of the first reply that did not come. Closing the stream ends the job.
     */
    public Stream<Reply> stream(Stream<Request> requests, CallOptions options) {
        Job job = job(options);
        Iterator<Reply> replies = new JobReplies(job, requests.iterator());
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(replies, Spliterator.ORDERED), false)
                .onClose(job::close)
                .onClose(requests::close);
    }

    /** A job to which puzzles can be added as they come. Its timeout is the longest time with no reply at all. */
    public Job job(CallOptions options) {
        return connection.job(options);
    }

    /** Fails the futures that still wait for a reply, and gives running callbacks a second to finish. */
    @Override
    public void close() {
        connection.close();
    }

    /** The settings of a client. All have defaults that suit {@code bitsolve dev}. */
    public static final class Builder {
        private static final Duration LONGEST = Duration.ofDays(7);

        final Map<String, Object> kafka = new HashMap<>();
        String requestTopic = Topics.REQUESTS;

        @Nullable
        String bulkTopic;

        String workerGroup = "bitsolve";
        String replyTopic = Topics.REPLIES;

        @Nullable
        Integer replyPartition;

        Duration timeout = Duration.ofSeconds(30);
        Duration connectTimeout = Duration.ofSeconds(10);
        int maxInFlight = 10_000;
        Executor callbackExecutor = Runnable::run;

        private Builder(String bootstrapServers) {
            kafka.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, bootstrapServers);
        }

        /** Properties for both the producer and the consumer, such as those for TLS and SASL. */
        public Builder kafkaProperties(Map<?, ?> properties) {
            properties.forEach((name, value) -> kafka.put(name.toString(), value));
            return this;
        }

        /** Default: {@code puzzle.requests}. */
        public Builder requestTopic(String topic) {
            requestTopic = topic;
            return this;
        }

        /** Where {@linkplain CallOptions.Builder#bulk bulk} calls go. Default: the request topic with {@code .bulk} added. */
        public Builder bulkTopic(String topic) {
            bulkTopic = topic;
            return this;
        }

        /**
         * The workers' {@code --group}. The client never joins it: it only looks there to say why a call timed out, if
         * it is allowed to. Default: {@code bitsolve}.
         */
        public Builder workerGroup(String group) {
            workerGroup = group;
            return this;
        }

        /** Default: {@code puzzle.replies}. Clients may share it. The workers' {@code --reply-topics} must allow it. */
        public Builder replyTopic(String topic) {
            replyTopic = topic;
            return this;
        }

        /** Asks for all replies in one partition and reads only that one. Default: any partition. */
        public Builder replyPartition(int partition) {
            replyPartition = partition;
            return this;
        }

        /** How long a request waits for its reply, and before that for room. Default: 30 seconds. */
        public Builder timeout(Duration timeout) {
            this.timeout = checked("timeout", timeout);
            return this;
        }

        /** How long {@link #build} waits for each answer from Kafka. Default: 10 seconds. */
        public Builder connectTimeout(Duration timeout) {
            connectTimeout = checked("connectTimeout", timeout);
            return this;
        }

        /** How many futures may be pending before {@code submit} waits. Default: 10,000. */
        public Builder maxInFlight(int requests) {
            if (requests < 1) {
                throw new IllegalArgumentException("maxInFlight must be at least 1, not " + requests);
            }
            maxInFlight = requests;
            return this;
        }

        /**
         * Completes the futures on this executor, so that their callbacks run there. A call keeps its room until then.
         * If the executor refuses a task, the client's own pool runs it. Default: the client's own pool.
         */
        public Builder callbackExecutor(Executor executor) {
            callbackExecutor = Objects.requireNonNull(executor);
            return this;
        }

        /**
         * Connects, and returns a client that is ready for its first call.
         *
         * @throws KafkaException if the broker does not answer or a topic is missing; the message says which
         */
        public BitsolveClient build() {
            if (requestTopic.equals(replyTopic)) {
                throw new IllegalArgumentException("the request and reply topics are both " + replyTopic);
            }
            if (replyTopic.equals(bulkTopic)) {
                throw new IllegalArgumentException("the bulk and reply topics are both " + replyTopic);
            }
            Connection connection = new Connection(this);
            connection.warmUp(connectTimeout);
            return new BitsolveClient(connection);
        }

        static Duration checked(String name, Duration wait) {
            if (wait.compareTo(Duration.ofMillis(1)) < 0 || wait.compareTo(LONGEST) > 0) {
                throw new IllegalArgumentException(name + " must be from 1 ms to 7 days, not " + wait);
            }
            return wait;
        }
    }
}
