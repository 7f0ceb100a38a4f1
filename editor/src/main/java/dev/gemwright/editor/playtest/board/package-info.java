/** The board in Play, with its input, marks and side rail. */
package dev.gemwright.editor.playtest.board;
