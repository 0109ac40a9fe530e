/** Sudoku grids of five sizes, the search that solves them and proves uniqueness, and a seeded generator. */
@NullMarked
package dev.bitsolve.engine.sudoku;

import org.jspecify.annotations.NullMarked;
