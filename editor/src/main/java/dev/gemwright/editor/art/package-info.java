/** Every piece as vector data, free of any toolkit, so that the studio, SVG files and web pages show the same art. */
@NullMarked
package dev.gemwright.editor.art;

import org.jspecify.annotations.NullMarked;
