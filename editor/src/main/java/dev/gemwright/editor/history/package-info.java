/** Earlier versions of levels, read from git. */
package dev.gemwright.editor.history;
