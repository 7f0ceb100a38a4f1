/** Edits, as pure functions from a level to a level. */
@NullMarked
package dev.gemwright.editor.tools;

import org.jspecify.annotations.NullMarked;
