/** The JSON form of each of the engine's values, in both directions. Runs in a browser too. */
@NullMarked
package dev.gemwright.engine.format.mapping;

import org.jspecify.annotations.NullMarked;
