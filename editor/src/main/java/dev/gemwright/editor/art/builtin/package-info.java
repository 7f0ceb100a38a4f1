/** The drawings that Gemwright comes with. */
@NullMarked
package dev.gemwright.editor.art.builtin;

import org.jspecify.annotations.NullMarked;
