/** Has bots play levels behind the window, and remembers how they did. */
@NullMarked
package dev.gemwright.editor.measure;

import org.jspecify.annotations.NullMarked;
