/**
 * Benchmarks: each is a subcommand of {@link Bench}, and compares against a peer in the same run.
 * Started by {@code benchmarks/run}.
 */
@NullMarked
package dev.bitsolve.benchmarks;

import org.jspecify.annotations.NullMarked;
