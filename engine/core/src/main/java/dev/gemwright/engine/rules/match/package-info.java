/** Finding matches and legal moves. */
@NullMarked
package dev.gemwright.engine.rules.match;

import org.jspecify.annotations.NullMarked;
