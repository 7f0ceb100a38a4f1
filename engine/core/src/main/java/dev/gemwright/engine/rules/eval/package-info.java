/** What moves and boards are worth to a player, for hints and bots, and the routes that checks follow. */
@NullMarked
package dev.gemwright.engine.rules.eval;

import org.jspecify.annotations.NullMarked;
