/** The column that lists a project's levels, and the commands that act on them. */
@NullMarked
package dev.gemwright.editor.browser;

import org.jspecify.annotations.NullMarked;
