/** The Balance workspace: what bots' games say about a level, and the edits that follow from it. */
@NullMarked
package dev.gemwright.editor.balance;

import org.jspecify.annotations.NullMarked;
