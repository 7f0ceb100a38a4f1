/** Checked output for games. */
@NullMarked
package dev.gemwright.editor.export;

import org.jspecify.annotations.NullMarked;
