/** Art and levels as SVG. The same input gives the same text, all of it ASCII. */
package dev.gemwright.editor.export.svg;
