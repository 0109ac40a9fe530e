/**
 * What the runnable programs share: Kafka flags, environment variables, logging, signals and exit statuses.
 * Not an API: its classes are public only for the other modules.
 */
@NullMarked
package dev.bitsolve.command;

import org.jspecify.annotations.NullMarked;
