/** The column that lists a project's levels, and the commands that act on them. */
package dev.gemwright.editor.browser;
