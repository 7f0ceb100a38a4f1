package dev.gemwright.editor.document.parts;

/** The planes of a cell, bottom to top. */
public enum Plane {
    BOARD,
    LAYERS,
    BLOCKS,
    OVERLAYS
}
