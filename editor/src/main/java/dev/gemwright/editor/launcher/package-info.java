/** The entry point. */
package dev.gemwright.editor.launcher;
