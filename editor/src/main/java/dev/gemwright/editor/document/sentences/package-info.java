/** What a piece does, in plain words made from its data. */
@NullMarked
package dev.gemwright.editor.document.sentences;

import org.jspecify.annotations.NullMarked;
