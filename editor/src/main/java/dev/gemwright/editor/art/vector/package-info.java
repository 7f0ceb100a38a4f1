/** Drawings as data: shapes, inks and bitmaps. */
package dev.gemwright.editor.art.vector;
