/** Defining a project's own pieces, and skinning the built-in ones. */
@NullMarked
package dev.gemwright.editor.design.pieces;

import org.jspecify.annotations.NullMarked;
