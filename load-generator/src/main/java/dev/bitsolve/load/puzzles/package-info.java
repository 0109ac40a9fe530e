/**
 * What is sent, and how each reply is judged by means that share nothing with the worker's solvers.
 * Not API: these classes may change in any release.
 */
@NullMarked
package dev.bitsolve.load.puzzles;

import org.jspecify.annotations.NullMarked;
