/** The game in the Play workspace, with no controls. */
@NullMarked
package dev.gemwright.editor.playtest.model;

import org.jspecify.annotations.NullMarked;
