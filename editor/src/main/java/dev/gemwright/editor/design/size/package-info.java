/** Changing the board's size: around an anchor, or a row or column at a time. */
@NullMarked
package dev.gemwright.editor.design.size;

import org.jspecify.annotations.NullMarked;
