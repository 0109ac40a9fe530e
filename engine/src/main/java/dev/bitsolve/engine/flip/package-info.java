/** The Flip Game and Lights Out: a table for 4x4, and linear algebra over GF(2) for every other board. */
@NullMarked
package dev.bitsolve.engine.flip;

import org.jspecify.annotations.NullMarked;
