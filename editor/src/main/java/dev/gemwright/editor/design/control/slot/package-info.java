/** The values behind controls, and how an edit of one becomes an undo step. */
package dev.gemwright.editor.design.control.slot;
