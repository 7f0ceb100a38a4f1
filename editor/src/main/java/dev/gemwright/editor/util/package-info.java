/** Small helpers that know nothing of levels or of JavaFX. */
@NullMarked
package dev.gemwright.editor.util;

import org.jspecify.annotations.NullMarked;
