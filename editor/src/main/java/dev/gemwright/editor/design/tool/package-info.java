/** What the pointer does on the board. A new tool is a {@code Tool} and a line in {@code Toolbox}. */
package dev.gemwright.editor.design.tool;
