/**
 * The {@code bitsolve} command: wiring and printing only.
 * Its flags are the contract; its classes are not.
 */
@NullMarked
package dev.bitsolve.cli;

import org.jspecify.annotations.NullMarked;
