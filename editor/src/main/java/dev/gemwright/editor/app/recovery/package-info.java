/** Copies of unsaved work, and restoring them after a crash. */
@NullMarked
package dev.gemwright.editor.app.recovery;

import org.jspecify.annotations.NullMarked;
