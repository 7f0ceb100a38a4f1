/** The level's named steps, as a list to travel in. */
@NullMarked
package dev.gemwright.editor.design.history;

import org.jspecify.annotations.NullMarked;
