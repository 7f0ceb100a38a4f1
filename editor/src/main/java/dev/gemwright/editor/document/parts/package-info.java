/** What a cell can have, and the catalogue of named pieces. */
@NullMarked
package dev.gemwright.editor.document.parts;

import org.jspecify.annotations.NullMarked;
