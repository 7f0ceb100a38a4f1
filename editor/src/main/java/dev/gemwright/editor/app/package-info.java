/** The studio's window: its menus, its files, and the wiring of the workspaces. */
package dev.gemwright.editor.app;
