/** Rule sets: the built-in ones and those that a project saves. */
@NullMarked
package dev.gemwright.editor.document.rules;

import org.jspecify.annotations.NullMarked;
