/** An open level with its undo history and its file. Holds no JavaFX controls. */
@NullMarked
package dev.gemwright.editor.document;

import org.jspecify.annotations.NullMarked;
