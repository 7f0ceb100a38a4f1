/** Turns presses, drags and releases into moves, one small class to each way of playing. No JavaFX. */
@NullMarked
package dev.gemwright.editor.playtest.gesture;

import org.jspecify.annotations.NullMarked;
