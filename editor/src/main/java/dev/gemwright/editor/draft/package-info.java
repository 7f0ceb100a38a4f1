/** Drafts levels to a target difficulty, and finds small edits that make a level easier or harder. It needs no display. */
package dev.gemwright.editor.draft;
