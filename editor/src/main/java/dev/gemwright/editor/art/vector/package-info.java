/** Drawings as data: shapes, inks and bitmaps. */
@NullMarked
package dev.gemwright.editor.art.vector;

import org.jspecify.annotations.NullMarked;
