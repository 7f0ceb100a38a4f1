/** What the pointer does on the board. A new tool is a {@code Tool} and a line in {@code Toolbox}. */
@NullMarked
package dev.gemwright.editor.design.tool;

import org.jspecify.annotations.NullMarked;
