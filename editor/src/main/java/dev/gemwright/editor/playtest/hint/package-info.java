/** What the player may know of a move before making it. No JavaFX. */
@NullMarked
package dev.gemwright.editor.playtest.hint;

import org.jspecify.annotations.NullMarked;
