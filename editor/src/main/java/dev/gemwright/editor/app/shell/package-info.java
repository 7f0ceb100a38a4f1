/** What every part of the window uses: notices, dialogs, file pickers and the host of the workspaces. */
@NullMarked
package dev.gemwright.editor.app.shell;

import org.jspecify.annotations.NullMarked;
