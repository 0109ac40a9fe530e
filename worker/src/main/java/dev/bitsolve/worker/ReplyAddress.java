package dev.bitsolve.worker;

import org.jspecify.annotations.Nullable;

/** Where a reply goes. Without a partition, the producer chooses by the key. */
record ReplyAddress(String topic, @Nullable Integer partition) {}
