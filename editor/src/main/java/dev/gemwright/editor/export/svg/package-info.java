/** Art and levels as SVG. The same input gives the same text, all of it ASCII. */
@NullMarked
package dev.gemwright.editor.export.svg;

import org.jspecify.annotations.NullMarked;
