/** The Design workspace. It only wires together the parts in its sub-packages. */
package dev.gemwright.editor.design;
