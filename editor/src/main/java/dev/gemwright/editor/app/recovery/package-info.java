/** Copies of unsaved work, and restoring them after a crash. */
package dev.gemwright.editor.app.recovery;
