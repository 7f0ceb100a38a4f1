/** The manual as web pages that need no network. */
@NullMarked
package dev.gemwright.editor.app.manual;

import org.jspecify.annotations.NullMarked;
