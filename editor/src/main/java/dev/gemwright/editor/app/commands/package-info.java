/** The window's commands, menus and shortcuts. */
@NullMarked
package dev.gemwright.editor.app.commands;

import org.jspecify.annotations.NullMarked;
