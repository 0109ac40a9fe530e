/**
 * The wire: request and reply records, their JSON codec, and topic and header names.
 * The JSON Schema files beside these classes describe the same messages for other languages.
 */
@NullMarked
package dev.bitsolve.schemas;

import org.jspecify.annotations.NullMarked;
