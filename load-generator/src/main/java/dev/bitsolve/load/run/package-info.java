/**
 * One run against Kafka: a thread that sends to a schedule, and one that reads and counts the replies.
 * Not API: these classes may change in any release.
 */
@NullMarked
package dev.bitsolve.load.run;

import org.jspecify.annotations.NullMarked;
