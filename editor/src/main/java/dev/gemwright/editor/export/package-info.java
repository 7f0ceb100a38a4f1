/** Checked output for games. */
package dev.gemwright.editor.export;
