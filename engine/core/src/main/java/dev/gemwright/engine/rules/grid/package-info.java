/** The cells and the pieces on them, packed into numbers and bit masks. */
@NullMarked
package dev.gemwright.engine.rules.grid;

import org.jspecify.annotations.NullMarked;
