/** A move from its start to its outcome. {@link Game} wires all the rules together. */
@NullMarked
package dev.gemwright.engine.rules.turn;

import org.jspecify.annotations.NullMarked;
