package dev.bitsolve.worker;

import java.util.concurrent.ThreadFactory;

/** Threads that never keep the process alive: a stuck Kafka call or a slow puzzle must not outlast shutdown. */
final class Daemons {
    private Daemons() {}

    static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
