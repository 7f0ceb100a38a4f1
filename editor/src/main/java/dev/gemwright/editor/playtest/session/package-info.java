/** One game of one level, with its history. No JavaFX. */
@NullMarked
package dev.gemwright.editor.playtest.session;

import org.jspecify.annotations.NullMarked;
