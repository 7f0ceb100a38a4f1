/** The {@code gemwright} command. Nothing here starts the JavaFX toolkit. */
@NullMarked
package dev.gemwright.editor.cli;

import org.jspecify.annotations.NullMarked;
