package dev.bitsolve.broker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The configuration of one combined broker and controller. */
public final class BrokerSettings {
    public static final String HOST = "127.0.0.1";

    private BrokerSettings() {}

    /** A cluster of one node that listens on {@code port} and keeps its records in {@code data}. */
    public static Map<String, String> single(int port, Path data) {
        return node(1, port, List.of(freePort()), data);
    }

    /** Node {@code id}, counted from 1, of a cluster with one node for each controller port. */
    public static Map<String, String> node(int id, int port, List<Integer> controllerPorts, Path data) {
        String copies = Integer.toString(controllerPorts.size());
        String majority = Integer.toString(controllerPorts.size() / 2 + 1);
        String voters = IntStream.range(0, controllerPorts.size())
                .mapToObj(i -> (i + 1) + "@" + HOST + ":" + controllerPorts.get(i))
                .collect(Collectors.joining(","));
        Map<String, String> settings = new TreeMap<>();
        settings.put("node.id", Integer.toString(id));
        settings.put("process.roles", "broker,controller");
        settings.put("log.dirs", data.toAbsolutePath().toString());
        settings.put(
                "listeners",
                "PLAINTEXT://%s:%d,CONTROLLER://%s:%d".formatted(HOST, port, HOST, controllerPorts.get(id - 1)));
        settings.put("listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT");
        settings.put("controller.listener.names", "CONTROLLER");
        settings.put("controller.quorum.voters", voters);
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
