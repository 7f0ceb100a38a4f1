/** Edits that are made to many levels at once. */
package dev.gemwright.editor.tools.bulk;
