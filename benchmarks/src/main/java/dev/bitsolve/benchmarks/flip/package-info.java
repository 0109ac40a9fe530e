/** The flip engine against plain ways of doing the same job. */
@NullMarked
package dev.bitsolve.benchmarks.flip;

import org.jspecify.annotations.NullMarked;
