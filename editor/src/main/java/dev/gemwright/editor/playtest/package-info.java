/** The Play workspace: the level as it stands, played with animation, hints and undo. */
@NullMarked
package dev.gemwright.editor.playtest;

import org.jspecify.annotations.NullMarked;
