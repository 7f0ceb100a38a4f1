/** The studio's window: its menus, its files, and the wiring of the workspaces. */
@NullMarked
package dev.gemwright.editor.app;

import org.jspecify.annotations.NullMarked;
