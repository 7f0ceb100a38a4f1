/** Rule sets: the built-in ones and those that a project saves. */
package dev.gemwright.editor.document.rules;
