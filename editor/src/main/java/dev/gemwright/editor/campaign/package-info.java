/** The Campaign workspace: the table of a project's levels, edits of many at once, and the map of pieces. */
package dev.gemwright.editor.campaign;
