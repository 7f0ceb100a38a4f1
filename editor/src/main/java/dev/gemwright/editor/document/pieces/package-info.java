/** A project's own pieces and its skin, as values and as the JSON of the project file. */
package dev.gemwright.editor.document.pieces;
