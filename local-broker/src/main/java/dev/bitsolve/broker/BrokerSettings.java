package dev.bitsolve.broker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The configuration of one Kafka node on loopback. */
public final class BrokerSettings {
    public static final String HOST = "127.0.0.1";

    private static final int SEPARATE_CONTROLLER = 0;

    private BrokerSettings() {}

    /** A cluster of one node that listens on {@code port} and keeps its records in {@code data}. */
    public static Map<String, String> single(int port, Path data) {
        int controllerPort = freePort();
        Map<String, String> settings = cluster(1, controllerPort, 1);
        String listeners = listener("PLAINTEXT", port) + "," + listener("CONTROLLER", controllerPort);
        return node(settings, 1, "broker,controller", listeners, data);
    }

    /** The one controller of a cluster of {@code brokers}. */
    public static Map<String, String> controller(int port, int brokers, Path data) {
        Map<String, String> settings = cluster(SEPARATE_CONTROLLER, port, brokers);
        return node(settings, SEPARATE_CONTROLLER, "controller", listener("CONTROLLER", port), data);
    }

    /** Broker {@code id}, counted from 1, of a cluster that keeps every partition on each of its {@code brokers}. */
    public static Map<String, String> broker(int id, int port, int controllerPort, int brokers, Path data) {
        Map<String, String> settings = cluster(SEPARATE_CONTROLLER, controllerPort, brokers);
        return node(settings, id, "broker", listener("PLAINTEXT", port), data);
    }

    private static String listener(String name, int port) {
        return name + "://" + HOST + ":" + port;
    }

    private static Map<String, String> node(
            Map<String, String> settings, int id, String roles, String listeners, Path data) {
        settings.put("node.id", Integer.toString(id));
        settings.put("process.roles", roles);
        settings.put("listeners", listeners);
        settings.put("log.dirs", data.toAbsolutePath().toString());
        return settings;
    }

    private static Map<String, String> cluster(int controller, int controllerPort, int brokers) {
        String copies = Integer.toString(brokers);
        String majority = Integer.toString(brokers / 2 + 1);
        Map<String, String> settings = new TreeMap<>();
        settings.put("listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT");
        settings.put("controller.listener.names", "CONTROLLER");
        settings.put("controller.quorum.voters", controller + "@" + HOST + ":" + controllerPort);
        settings.put("auto.create.topics.enable", "false");
        settings.put("default.replication.factor", copies);
        settings.put("min.insync.replicas", majority);
        // Kafka's own topics default to three copies, and a smaller cluster then never serves a group.
        settings.put("offsets.topic.replication.factor", copies);
        settings.put("offsets.topic.num.partitions", "1");
        settings.put("transaction.state.log.replication.factor", copies);
        settings.put("transaction.state.log.min.isr", majority);
        settings.put("transaction.state.log.num.partitions", "1");
        settings.put("share.coordinator.state.topic.replication.factor", copies);
        settings.put("share.coordinator.state.topic.min.isr", majority);
        settings.put("share.coordinator.state.topic.num.partitions", "1");
        settings.put("group.initial.rebalance.delay.ms", "0");
        // Under group.protocol=consumer it is the broker that decides how soon a dead worker is noticed.
        settings.put("group.consumer.min.session.timeout.ms", "6000");
        settings.put("group.consumer.session.timeout.ms", "8000");
        settings.put("group.consumer.min.heartbeat.interval.ms", "500");
        settings.put("group.consumer.heartbeat.interval.ms", "1000");
        settings.put("log.cleaner.dedupe.buffer.size", Integer.toString(8 << 20));
        return settings;
    }

    public static int freePort() {
        return bind(0);
    }

    /** Binds the port for a moment; throws {@link UncheckedIOException} if it is taken. */
    public static int bind(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
