/** The bars, tabs and pages around the workspaces. */
@NullMarked
package dev.gemwright.editor.app.window;

import org.jspecify.annotations.NullMarked;
