/** Turns what the rules report into a journal. */
@NullMarked
package dev.gemwright.engine.rules.record;

import org.jspecify.annotations.NullMarked;
