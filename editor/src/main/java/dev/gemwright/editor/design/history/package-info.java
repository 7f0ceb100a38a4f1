/** The level's named steps, as a list for undoing and redoing. */
@NullMarked
package dev.gemwright.editor.design.history;

import org.jspecify.annotations.NullMarked;
