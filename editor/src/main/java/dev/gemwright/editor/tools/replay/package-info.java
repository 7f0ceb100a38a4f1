/** Edits that keep a played game: as a saved replay, or as a level that starts where it stands. */
package dev.gemwright.editor.tools.replay;
