/** The export dialog, and the commands that write for games and testers. */
@NullMarked
package dev.gemwright.editor.app.export;

import org.jspecify.annotations.NullMarked;
