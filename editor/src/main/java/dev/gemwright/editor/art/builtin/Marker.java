package dev.gemwright.editor.art.builtin;

/** A sign on a cell that needs no direction or number. */
public enum Marker {
    /** The cell will be dealt a block. */
    DEALT,
    /** The cell starts with no block. */
    EMPTY,
    SPAWNER,
    EXIT
}
