/** A small immutable JSON value that keeps key order, exact numbers and source lines. */
@NullMarked
package dev.gemwright.engine.json;

import org.jspecify.annotations.NullMarked;
