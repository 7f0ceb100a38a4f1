/** The Design workspace. It only wires together the parts in its sub-packages. */
@NullMarked
package dev.gemwright.editor.design;

import org.jspecify.annotations.NullMarked;
