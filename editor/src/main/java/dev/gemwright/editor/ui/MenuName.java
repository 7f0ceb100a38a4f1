package dev.gemwright.editor.ui;

/** The window's menus, in order. */
public enum MenuName {
    FILE,
    EDIT,
    VIEW,
    TOOLS,
    LEVEL,
    PLAY,
    HELP
}
