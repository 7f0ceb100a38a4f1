/**
 * The rules, on flat state. Cells are indices, {@code y * cols + x}, and pieces are packed numbers. Every phase reports
 * to one {@link Listener}; with the silent one, a move allocates nothing. {@link Game} is the way in.
 */
@NullMarked
package dev.gemwright.engine.rules;

import org.jspecify.annotations.NullMarked;
