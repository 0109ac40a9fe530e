/**
 * The worker beside a byte relay and Kafka Streams, on a real broker in a process of its own.
 * Also the broker and child processes that other benchmarks borrow.
 */
@NullMarked
package dev.bitsolve.benchmarks.kafka;

import org.jspecify.annotations.NullMarked;
