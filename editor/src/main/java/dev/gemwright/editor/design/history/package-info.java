/** The level's named steps, as a list for undoing and redoing. */
package dev.gemwright.editor.design.history;
