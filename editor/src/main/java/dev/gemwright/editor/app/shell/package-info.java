/** What every part of the window uses: notices, dialogs, file pickers and the host of the workspaces. */
package dev.gemwright.editor.app.shell;
