/** Every piece as vector data, free of any toolkit, so that the studio, SVG files and web pages show the same art. */
package dev.gemwright.editor.art;
