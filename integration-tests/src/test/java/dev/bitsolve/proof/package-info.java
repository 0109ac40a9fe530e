/**
 * The delivery guarantees as one checker, and the runs on real processes that are held to it.
 * The simulations, which need the worker's insides, are in {@code dev.bitsolve.worker}.
 */
package dev.bitsolve.proof;
