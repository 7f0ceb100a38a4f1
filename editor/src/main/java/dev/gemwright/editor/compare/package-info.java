/** Two versions of a level side by side, and the lists from which they are chosen. */
@NullMarked
package dev.gemwright.editor.compare;

import org.jspecify.annotations.NullMarked;
