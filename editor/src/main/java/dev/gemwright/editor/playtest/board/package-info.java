/** The board in Play, with its input, marks and side rail. */
@NullMarked
package dev.gemwright.editor.playtest.board;

import org.jspecify.annotations.NullMarked;
