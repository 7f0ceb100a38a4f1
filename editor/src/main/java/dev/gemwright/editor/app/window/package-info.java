/** The bars, tabs and pages around the workspaces. */
package dev.gemwright.editor.app.window;
