/** The panels to the right of the board. */
package dev.gemwright.editor.design.inspector;
