/** The board being designed: its pointer and what is drawn over it. */
@NullMarked
package dev.gemwright.editor.design.board;

import org.jspecify.annotations.NullMarked;
