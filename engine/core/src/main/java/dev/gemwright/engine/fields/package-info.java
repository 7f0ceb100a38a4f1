/**
 * Every field of a level, declared once. The declarations drive reading, writing, range checks, the inspector's
 * rows, the JSON Schema and the TypeScript types.
 */
@NullMarked
package dev.gemwright.engine.fields;

import org.jspecify.annotations.NullMarked;
