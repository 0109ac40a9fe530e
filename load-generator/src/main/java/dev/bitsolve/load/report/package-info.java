/**
 * A run's result, and its forms: a summary, JSON that can be read back and merged, and a page.
 * Not API: these classes may change in any release.
 */
@NullMarked
package dev.bitsolve.load.report;

import org.jspecify.annotations.NullMarked;
