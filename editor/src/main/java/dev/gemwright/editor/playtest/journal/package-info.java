/** A move's journal in designers' words. No JavaFX. */
package dev.gemwright.editor.playtest.journal;
