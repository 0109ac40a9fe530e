/**
 * The consume-produce loop and what operators see of it. Start reading at {@link Loop}.
 * Not an API: its few public classes serve the command line and the tests.
 */
@NullMarked
package dev.bitsolve.worker;

import org.jspecify.annotations.NullMarked;
