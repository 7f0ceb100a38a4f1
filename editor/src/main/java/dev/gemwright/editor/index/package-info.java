/** What is known of all the levels of the open project, and the search through it. */
package dev.gemwright.editor.index;
