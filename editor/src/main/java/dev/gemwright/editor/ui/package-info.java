/** What the workspaces and the window share: commands, the workspace contract and the theme. */
@NullMarked
package dev.gemwright.editor.ui;

import org.jspecify.annotations.NullMarked;
