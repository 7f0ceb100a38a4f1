/** The drawings that Gemwright comes with. */
package dev.gemwright.editor.art.builtin;
