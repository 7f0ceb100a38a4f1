/** Turns a move's journal into frames, as a function of the time in seconds. */
@NullMarked
package dev.gemwright.engine.presenter.animation;

import org.jspecify.annotations.NullMarked;
