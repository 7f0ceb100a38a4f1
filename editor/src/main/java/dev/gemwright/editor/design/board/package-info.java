/** The board being designed: its pointer and what is drawn over it. */
package dev.gemwright.editor.design.board;
