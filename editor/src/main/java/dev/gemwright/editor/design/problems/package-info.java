/** The open level's problems: as a list, as marks on the board and as a count. */
@NullMarked
package dev.gemwright.editor.design.problems;

import org.jspecify.annotations.NullMarked;
