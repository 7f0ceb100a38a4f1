/** The controls for each sort of piece, special and action. */
@NullMarked
package dev.gemwright.editor.design.control.editors;

import org.jspecify.annotations.NullMarked;
