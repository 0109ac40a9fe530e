/** The Sudoku engine on the public puzzle sets, beside Sat4j and any native solver. */
@NullMarked
package dev.bitsolve.benchmarks.sudoku;

import org.jspecify.annotations.NullMarked;
