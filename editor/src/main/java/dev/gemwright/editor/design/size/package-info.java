/** Changing the board's size: around an anchor, or a row or column at a time. */
package dev.gemwright.editor.design.size;
