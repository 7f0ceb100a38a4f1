/** Earlier versions of levels, read from git. */
@NullMarked
package dev.gemwright.editor.history;

import org.jspecify.annotations.NullMarked;
