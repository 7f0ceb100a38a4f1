/** Edits of a level's goals, and of the keys that Gemwright does not know. */
package dev.gemwright.editor.tools.settings;
