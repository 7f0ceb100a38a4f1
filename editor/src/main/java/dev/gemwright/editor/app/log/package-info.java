/** The log, and what becomes of an unexpected error. */
@NullMarked
package dev.gemwright.editor.app.log;

import org.jspecify.annotations.NullMarked;
