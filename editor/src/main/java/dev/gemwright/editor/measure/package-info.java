/** Has bots play levels in the background, and remembers how they did. */
@NullMarked
package dev.gemwright.editor.measure;

import org.jspecify.annotations.NullMarked;
