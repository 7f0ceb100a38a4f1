/** The board on screen, shared by editing, playtests and thumbnails. */
@NullMarked
package dev.gemwright.editor.canvas;

import org.jspecify.annotations.NullMarked;
