/** A move's journal in designers' words. No JavaFX. */
@NullMarked
package dev.gemwright.editor.playtest.journal;

import org.jspecify.annotations.NullMarked;
