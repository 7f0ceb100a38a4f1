/** The entry point. */
@NullMarked
package dev.gemwright.editor.launcher;

import org.jspecify.annotations.NullMarked;
