/**
 * What another service embeds to submit puzzles.
 * Start at {@link dev.bitsolve.client.BitsolveClient}.
 */
@NullMarked
package dev.bitsolve.client;

import org.jspecify.annotations.NullMarked;
