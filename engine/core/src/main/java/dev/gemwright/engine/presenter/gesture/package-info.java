/** Turns presses, drags and releases into moves, with one class for each way of playing. */
@NullMarked
package dev.gemwright.engine.presenter.gesture;

import org.jspecify.annotations.NullMarked;
