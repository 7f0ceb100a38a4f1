/** How blocks get onto the board and come to rest: the deal, falling, spawning and shuffling. */
@NullMarked
package dev.gemwright.engine.rules.refill;

import org.jspecify.annotations.NullMarked;
