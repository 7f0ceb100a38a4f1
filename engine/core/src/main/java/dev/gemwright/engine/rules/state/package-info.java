/** All that play depends on: the grid, the counters and the random stream; and how a level sets them up. */
@NullMarked
package dev.gemwright.engine.rules.state;

import org.jspecify.annotations.NullMarked;
