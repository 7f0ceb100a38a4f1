/** Choosing the piece to paint, and its hp. */
package dev.gemwright.editor.design.palette;
