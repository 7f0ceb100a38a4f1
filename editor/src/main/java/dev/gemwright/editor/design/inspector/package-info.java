/** The panels to the right of the board. */
@NullMarked
package dev.gemwright.editor.design.inspector;

import org.jspecify.annotations.NullMarked;
