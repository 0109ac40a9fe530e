/** What the load generator itself costs: its sending rate, its CPU and its heap. */
@NullMarked
package dev.bitsolve.benchmarks.load;

import org.jspecify.annotations.NullMarked;
