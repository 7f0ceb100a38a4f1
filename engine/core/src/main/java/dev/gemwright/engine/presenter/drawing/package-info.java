/** What a viewer is asked to draw. Lengths are in cells, and a cell's centre is at its whole coordinates. */
@NullMarked
package dev.gemwright.engine.presenter.drawing;

import org.jspecify.annotations.NullMarked;
