/** The state that the parts of the Design workspace share, and its words. Holds no controls. */
@NullMarked
package dev.gemwright.editor.design.model;

import org.jspecify.annotations.NullMarked;
