/** Choosing the piece to paint, and its hp. */
@NullMarked
package dev.gemwright.editor.design.palette;

import org.jspecify.annotations.NullMarked;
