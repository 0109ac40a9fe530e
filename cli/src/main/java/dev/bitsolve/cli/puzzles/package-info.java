/** The commands {@code solve}, {@code explain} and {@code submit}: from puzzle files to answers, in input order. */
@NullMarked
package dev.bitsolve.cli.puzzles;

import org.jspecify.annotations.NullMarked;
