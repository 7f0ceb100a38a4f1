/** The Play workspace: the level as it stands, played with animation, hints and undo. */
package dev.gemwright.editor.playtest;
