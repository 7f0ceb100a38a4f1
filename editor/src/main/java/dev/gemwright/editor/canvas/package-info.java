/** The board on screen, shared by editing, playtests and thumbnails. */
package dev.gemwright.editor.canvas;
