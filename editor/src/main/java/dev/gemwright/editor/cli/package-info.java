/** The {@code gemwright} command. Nothing here starts the JavaFX toolkit. */
package dev.gemwright.editor.cli;
