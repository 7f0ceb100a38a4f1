/** The values behind controls, and how an edit of one becomes an undo step. */
@NullMarked
package dev.gemwright.editor.design.control.slot;

import org.jspecify.annotations.NullMarked;
