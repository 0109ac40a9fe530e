package dev.bitsolve.worker.kafka;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Set;
import org.apache.kafka.clients.ApiVersions;
import org.apache.kafka.clients.ClientUtils;
import org.apache.kafka.clients.KafkaClient;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.internals.ProducerInterceptors;
import org.apache.kafka.clients.producer.internals.ProducerMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.internals.ClusterResourceListeners;
import org.apache.kafka.common.protocol.Errors;
import org.apache.kafka.common.requests.MetadataRequest;
import org.apache.kafka.common.serialization.Serializer;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.LogContext;

/**
 * A producer's view of the cluster that never asks for a topic to be created. Kafka's own always does, and has no
 * setting against it, so on a broker with the default settings a deleted topic would come back with one partition and
 * one replica.
 */
final class ExistingTopicsMetadata extends ProducerMetadata {
    /**
     * @param expected topics to ask about in the first request. A send to any other blocks for a request of its own, and
     *     Kafka pauses between two
     */
    ExistingTopicsMetadata(ProducerConfig config, Set<String> expected) {
        super(
                config.getLong(ProducerConfig.RETRY_BACKOFF_MS_CONFIG),
                config.getLong(ProducerConfig.RETRY_BACKOFF_MAX_MS_CONFIG),
                config.getLong(ProducerConfig.METADATA_MAX_AGE_CONFIG),
                config.getLong(ProducerConfig.METADATA_MAX_IDLE_CONFIG),
                new LogContext(),
                new ClusterResourceListeners());
        ClientUtils.maybeBootstrapMetadataSynchronously(
                config, config.getList(ProducerConfig.BOOTSTRAP_SERVERS_CONFIG), this);
        expected.forEach(topic -> add(topic, Time.SYSTEM.milliseconds()));
    }

    /** Only a constructor that is not public takes the metadata. The worker's version of Kafka is fixed by its build. */
    @SuppressWarnings("unchecked")
    Producer<byte[], byte[]> newProducer(ProducerConfig config) {
        try {
            Constructor<?> constructor = KafkaProducer.class.getDeclaredConstructor(
                    ProducerConfig.class,
                    Serializer.class,
                    Serializer.class,
                    ProducerMetadata.class,
                    KafkaClient.class,
                    ProducerInterceptors.class,
                    ApiVersions.class,
                    Time.class);
            constructor.setAccessible(true);
            return (Producer<byte[], byte[]>)
                    constructor.newInstance(config, null, null, this, null, null, new ApiVersions(), Time.SYSTEM);
        } catch (InvocationTargetException e) {
            throw new KafkaException("cannot make a producer", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the worker needs the version of kafka-clients that it was built with", e);
        }
    }

    @Override
    public synchronized MetadataRequest.Builder newMetadataRequestBuilder() {
        return new MetadataRequest.Builder(super.newMetadataRequestBuilder().topics(), false);
    }

    @Override
    public synchronized MetadataRequest.Builder newMetadataRequestBuilderForNewTopics() {
        return new MetadataRequest.Builder(
                super.newMetadataRequestBuilderForNewTopics().topics(), false);
    }

    /** The producer would otherwise block the loop, waiting for the topic to be created. */
    @Override
    public synchronized void maybeThrowExceptionForTopic(String topic) {
        super.maybeThrowExceptionForTopic(topic);
        if (getError(topic) == Errors.UNKNOWN_TOPIC_OR_PARTITION) {
            throw new UnknownTopicOrPartitionException("the topic " + topic + " does not exist");
        }
    }
}
