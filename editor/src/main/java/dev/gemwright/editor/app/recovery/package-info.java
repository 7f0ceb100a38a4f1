/** Copies of unsaved work, and their way back after a crash. */
@NullMarked
package dev.gemwright.editor.app.recovery;

import org.jspecify.annotations.NullMarked;
