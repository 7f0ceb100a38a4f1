/** The small controls that the workspace's panels are built from. */
@NullMarked
package dev.gemwright.editor.design.control;

import org.jspecify.annotations.NullMarked;
