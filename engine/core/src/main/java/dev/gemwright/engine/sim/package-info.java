/** Bots, for the editor only. How they play is no promise. */
@NullMarked
package dev.gemwright.engine.sim;

import org.jspecify.annotations.NullMarked;
