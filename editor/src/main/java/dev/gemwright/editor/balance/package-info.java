/** The Balance workspace: what bots' games say about a level, and the edits that follow from it. */
package dev.gemwright.editor.balance;
