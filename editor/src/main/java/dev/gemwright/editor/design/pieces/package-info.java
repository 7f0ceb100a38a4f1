/** Defining a project's own pieces, and skinning the built-in ones. */
package dev.gemwright.editor.design.pieces;
