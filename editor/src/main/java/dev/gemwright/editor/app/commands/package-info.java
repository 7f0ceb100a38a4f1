/** The window's commands, menus and shortcuts. */
package dev.gemwright.editor.app.commands;
