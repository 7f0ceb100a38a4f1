/** The export dialog, and the commands that write for games and testers. */
package dev.gemwright.editor.app.export;
