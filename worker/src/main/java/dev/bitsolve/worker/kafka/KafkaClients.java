package dev.bitsolve.worker.kafka;

import static java.util.Objects.requireNonNull;

import dev.bitsolve.command.Cluster;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.DescribeConfigsOptions;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.InvalidTopicException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/** The real clients of one loop. */
public final class KafkaClients implements Clients {
    private static final int LOOK_UP_MILLIS = 3000;

    private final ClientSettings settings;
    private final Admin admin;
    private @Nullable ExistingTopicsMetadata metadata;

    public KafkaClients(ClientSettings settings, Admin admin) {
        this.settings = settings;
        this.admin = admin;
    }

    @Override
    public Consumer<byte[], byte[]> newConsumer(PollGate gate) {
        return new KafkaConsumer<>(settings.consumer(), gate, gate);
    }

    @Override
    public Producer<byte[], byte[]> newProducer(ProducerSetup setup) {
        ProducerConfig config = new ProducerConfig(settings.producer(setup));
        // Every caller waits while a failed producer is replaced, so the new one starts with the old one's topics.
        metadata = new ExistingTopicsMetadata(
                config, metadata == null ? Set.of() : metadata.fetch().topics());
        return metadata.newProducer(config);
    }

    @Override
    public BoundedReader newBoundedReader() {
        return new FetchingReader(new ConsumerConfig(settings.consumer()), admin);
    }

    @Override
    public boolean isCompacted(String topic) {
        ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
        try {
            Config config = Cluster.join(requireNonNull(
                    admin.describeConfigs(List.of(resource), new DescribeConfigsOptions().timeoutMs(LOOK_UP_MILLIS))
                            .values()
                            .get(resource)));
            ConfigEntry policy = config.get(TopicConfig.CLEANUP_POLICY_CONFIG);
            return policy != null && String.valueOf(policy.value()).contains(TopicConfig.CLEANUP_POLICY_COMPACT);
        } catch (CompletionException e) {
            return false;
        }
    }

    /** If this fails, the broker aborts the transaction at its timeout. */
    @Override
    public void abortTransactionOf(ProducerSetup setup) {
        admin.fenceProducers(List.of(settings.transactionalId(setup)));
    }

    @Override
    public Map<String, TopicState> describe(Set<String> topics) {
        DescribeTopicsOptions options =
                new DescribeTopicsOptions().includeAuthorizedOperations(true).timeoutMs(LOOK_UP_MILLIS);
        Map<String, TopicState> states = new HashMap<>();
        admin.describeTopics(topics, options)
                .topicNameValues()
                .forEach((topic, result) -> states.put(topic, stateOf(result)));
        return states;
    }

    private static TopicState stateOf(KafkaFuture<TopicDescription> result) {
        try {
            TopicDescription topic = Cluster.join(result);
            List<Boolean> hasLeader = topic.partitions().stream()
                    .map(each -> each.leader() != null && !each.leader().isEmpty())
                    .toList();
            return new TopicState(
                    topic.topicId(),
                    hasLeader,
                    allows(topic, AclOperation.WRITE) ? null : TopicState.FORBIDDEN.fault());
        } catch (CompletionException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                return TopicState.MISSING;
            }
            if (e.getCause() instanceof TopicAuthorizationException) {
                return TopicState.FORBIDDEN;
            }
            if (e.getCause() instanceof InvalidTopicException) {
                return TopicState.ILLEGAL;
            }
            throw new KafkaException(e.getCause());
        }
    }

    /** Some services report no operations at all. If that was a refusal, the first use will say so. */
    public static boolean allows(TopicDescription topic, AclOperation operation) {
        Set<AclOperation> allowed = topic.authorizedOperations();
        return allowed == null || allowed.isEmpty() || allowed.contains(operation);
    }
}
