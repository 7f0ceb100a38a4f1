/** An open level with its undo history and its file, and the pieces that levels are made of. Holds no JavaFX controls. */
@NullMarked
package dev.gemwright.editor.document;

import org.jspecify.annotations.NullMarked;
