/** The controls for each sort of piece, special and action. */
package dev.gemwright.editor.design.control.editors;
