/** Draws boards and their answers as plain text for people. */
@NullMarked
package dev.bitsolve.cli.draw;

import org.jspecify.annotations.NullMarked;
