/** Levels and replays as immutable values. */
@NullMarked
package dev.gemwright.engine.level;

import org.jspecify.annotations.NullMarked;
