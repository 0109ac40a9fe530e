/**
 * The client beside Spring's request-reply template,
 * and the JSON codec that both ends use.
 */
@NullMarked
package dev.bitsolve.benchmarks.client;

import org.jspecify.annotations.NullMarked;
