package dev.bitsolve.command;

import static java.util.Objects.requireNonNull;

import dev.bitsolve.schemas.Topics;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** An admin client, whose failures are {@link Refusal}s that say what to do. */
public final class Cluster implements AutoCloseable {
    private static final int LEADER_ATTEMPTS = 200;
    private static final Duration LEADER_PAUSE = Duration.ofMillis(50);

    private final Admin admin;
    private final String servers;

    public Cluster(Map<String, String> properties) {
        this(properties, 10_000);
    }

    /** The properties may set another timeout. */
    public Cluster(Map<String, String> properties, int timeoutMs) {
        Map<String, Object> config = new HashMap<>(properties);
        config.putIfAbsent(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, timeoutMs);
        config.putIfAbsent(
                AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                config.get(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG));
        servers = String.valueOf(properties.get(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG));
        try {
            admin = Admin.create(config);
        } catch (KafkaException e) {
            throw badProperties(e);
        }
    }

    /** Refuses unless the cluster answers and has all these topics. */
    public static void require(Map<String, String> properties, Collection<String> topics) {
        try (Cluster cluster = new Cluster(properties)) {
            cluster.require(topics);
        }
    }

    public void require(Collection<String> topics) {
        List<String> missing = missing(topics);
        if (!missing.isEmpty()) {
            throw new Refusal("no topic " + String.join(", ", missing) + " at " + servers
                    + "; create the topics with 'bitsolve topics --update', or check the topic flags");
        }
    }

    /** Creates those that do not exist yet, and returns their names. No replication factor means the broker's. */
    public List<String> create(Topics topics, int partitions, Optional<Short> replicationFactor) {
        List<NewTopic> wanted = topics.all().stream()
                .map(name -> new NewTopic(name, Optional.of(partitions), replicationFactor)
                        .configs(TopicSetting.of(name, topics).stream()
                                .collect(Collectors.toMap(TopicSetting::name, TopicSetting::value))))
                .toList();
        Map<String, KafkaFuture<Void>> results = admin.createTopics(wanted).values();
        List<String> created = wanted.stream()
                .filter(topic -> wasCreated(topic, requireNonNull(results.get(topic.name()))))
                .map(NewTopic::name)
                .toList();
        awaitLeaders(created);
        return created;
    }

    private boolean wasCreated(NewTopic topic, KafkaFuture<Void> result) {
        try {
            return !failsWith(result, TopicExistsException.class);
        } catch (Refusal e) {
            boolean settingRefused = e.getCause() instanceof InvalidConfigurationException
                    || e.getCause() instanceof PolicyViolationException;
            if (!settingRefused || topic.configs().remove(TopicSetting.UNPACKED_LIMIT) == null) {
                throw e;
            }
            return wasCreated(topic, admin.createTopics(List.of(topic)).all());
        }
    }

    /** The settings of these topics that do not serve. Throws a {@link Refusal} if they cannot be read. */
    public List<TopicSetting.Difference> differences(Topics topics, Collection<String> among) {
        Map<ConfigResource, Config> configs = await(
                admin.describeConfigs(among.stream().map(Cluster::resource).toList())
                        .all());
        return among.stream()
                .flatMap(topic -> TopicSetting.of(topic, topics).stream()
                        .map(setting -> setting.differenceIn(topic, requireNonNull(configs.get(resource(topic))))))
                .filter(Objects::nonNull)
                .toList();
    }

    public void mend(TopicSetting.Difference difference) {
        ConfigEntry entry = new ConfigEntry(difference.name(), difference.wanted());
        List<AlterConfigOp> change = List.of(new AlterConfigOp(entry, AlterConfigOp.OpType.SET));
        await(admin.incrementalAlterConfigs(Map.of(resource(difference.topic()), change))
                .all());
    }

    private static ConfigResource resource(String topic) {
        return new ConfigResource(ConfigResource.Type.TOPIC, topic);
    }

    /** Waits for the admin client; a failure is a {@link Refusal} whose cause is Kafka's own. */
    public <T> T await(KafkaFuture<T> result) {
        return ask(() -> join(result));
    }

    /** The same for a question that {@linkplain #join joins} several calls. */
    public <T> T ask(Supplier<T> question) {
        try {
            return question.get();
        } catch (CompletionException e) {
            throw explain(requireNonNull(e.getCause()), servers);
        }
    }

    public Admin admin() {
        return admin;
    }

    /**
     * A leader learns of a new partition a moment after the clients can. If it refuses a producer's first batch and
     * takes the second, the first is out of order, and is retried in vain for two minutes.
     */
    private void awaitLeaders(List<String> topics) {
        for (int attempt = 0; attempt < LEADER_ATTEMPTS; attempt++) {
            try {
                join(admin.listOffsets(ends(topics)).all());
                return;
            } catch (CompletionException e) {
                // The topics exist either way, and whoever may create them need not be allowed to look at them.
                if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
                    return;
                }
                LockSupport.parkNanos(LEADER_PAUSE.toNanos());
            }
        }
    }

    private Map<TopicPartition, OffsetSpec> ends(List<String> topics) {
        Map<TopicPartition, OffsetSpec> ends = new HashMap<>();
        join(admin.describeTopics(topics).allTopicNames())
                .forEach((name, topic) -> topic.partitions()
                        .forEach(each -> ends.put(new TopicPartition(name, each.partition()), OffsetSpec.latest())));
        return ends;
    }

    private List<String> missing(Collection<String> topics) {
        Map<String, KafkaFuture<TopicDescription>> results =
                admin.describeTopics(topics).topicNameValues();
        return topics.stream()
                .filter(name -> failsWith(requireNonNull(results.get(name)), UnknownTopicOrPartitionException.class))
                .toList();
    }

    /** Waits as {@link #await} does, but takes this one failure for an answer. */
    public boolean failsWith(KafkaFuture<?> result, Class<? extends KafkaException> expected) {
        try {
            await(result);
            return false;
        } catch (Refusal e) {
            if (expected.isInstance(e.getCause())) {
                return true;
            }
            throw e;
        }
    }

    /** Waits for the admin client; a failure is the cause of a {@link CompletionException}. */
    public static <T> T join(KafkaFuture<T> result) {
        return result.toCompletionStage().toCompletableFuture().join();
    }

    /** For a Kafka client that could not be constructed. */
    public static Refusal badProperties(KafkaException failure) {
        String cause = Refusal.rootMessage(failure);
        // The JAAS parser quotes the text at which it stopped, which may be the password.
        boolean jaas = Stream.iterate((Throwable) failure, Objects::nonNull, Throwable::getCause)
                .flatMap(each -> Stream.of(each.getStackTrace()))
                .anyMatch(frame -> frame.getClassName().endsWith(".JaasConfig"));
        return new Refusal("the Kafka properties are wrong: "
                + (jaas ? "sasl.jaas.config is malformed; check its quotes and its closing semicolon" : cause));
    }

    /** One line for a failure that Kafka reported. */
    public static Refusal explain(Throwable failure, String servers) {
        String cause = Refusal.rootMessage(failure);
        String line = "Kafka at " + servers + " refused: " + cause;
        if (failure instanceof TimeoutException) {
            line = "no answer from Kafka at " + servers + "; start one with 'bitsolve dev', or check "
                    + "--bootstrap-servers and security.protocol";
        } else if (failure instanceof SaslAuthenticationException) {
            line = "Kafka at " + servers + " refused the login; check the user name and password (" + cause + ")";
        } else if (failure instanceof AuthenticationException) {
            line = "no secure connection to Kafka at " + servers + "; check the ssl.* properties (" + cause + ")";
        } else if (failure instanceof AuthorizationException) {
            line = "Kafka at " + servers + " denied access; see the ACLs in docs/connecting.md (" + cause + ")";
        }
        return new Refusal(line, failure);
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
