/** What the workspaces and the window share: commands, the workspace contract and the theme. */
package dev.gemwright.editor.ui;
