/** Edits, as pure functions from a level to a level. */
package dev.gemwright.editor.tools;
