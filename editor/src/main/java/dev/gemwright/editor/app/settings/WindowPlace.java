package dev.gemwright.editor.app.settings;

/** Where the window was, and how big, when it was last not maximised. */
public record WindowPlace(int x, int y, int width, int height, boolean maximized) {}
