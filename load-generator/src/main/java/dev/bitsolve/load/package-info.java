/** The {@code load} command: it floods the request topic, checks every reply and reports. */
@NullMarked
package dev.bitsolve.load;

import org.jspecify.annotations.NullMarked;
