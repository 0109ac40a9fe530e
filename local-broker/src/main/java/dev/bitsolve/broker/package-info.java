/**
 * A real Kafka broker inside this process, on loopback only.
 * For trying things out and for tests; not for production.
 */
@NullMarked
package dev.bitsolve.broker;

import org.jspecify.annotations.NullMarked;
