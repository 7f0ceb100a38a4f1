/**
 * Turns a move's journal into frames, as a function of time. No JavaFX and no clock. Places are in cells, with a cell's
 * centre at its whole coordinates; times are in seconds.
 */
@NullMarked
package dev.gemwright.editor.playtest.animation;

import org.jspecify.annotations.NullMarked;
