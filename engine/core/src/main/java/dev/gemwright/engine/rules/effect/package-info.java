/** Hits, specials, combos and actions, and the points that they score. */
@NullMarked
package dev.gemwright.engine.rules.effect;

import org.jspecify.annotations.NullMarked;
