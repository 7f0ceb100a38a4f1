/** What checks need to know of a level: its routes, the pieces that can appear, and what can be hit. */
@NullMarked
package dev.gemwright.engine.check.analysis;

import org.jspecify.annotations.NullMarked;
