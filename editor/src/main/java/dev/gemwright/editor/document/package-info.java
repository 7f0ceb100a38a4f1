/** An open level with its undo history and its file, and the pieces that levels are made of. Holds no JavaFX controls. */
package dev.gemwright.editor.document;
