/** How fast Sudoku is explained step by step, beside QQwing. */
@NullMarked
package dev.bitsolve.benchmarks.explain;

import org.jspecify.annotations.NullMarked;
