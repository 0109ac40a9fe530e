/**
 * Matching replies to requests, shared by the client and the load generator.
 * Not API: these classes may change in any release.
 */
@NullMarked
package dev.bitsolve.client.internal;

import org.jspecify.annotations.NullMarked;
