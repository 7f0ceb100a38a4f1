/** The open level's problems: as a list, as marks on the board and as a count. */
package dev.gemwright.editor.design.problems;
