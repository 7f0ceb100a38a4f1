package dev.gemwright.engine.model;

import java.util.List;

/** A block, an overlay or a layer. */
public sealed interface PieceDef permits BlockInit, OverlayEntry, CellLayer {
    /** The hits left before it goes. */
    int hp();

    /** What it does by itself, in order. */
    List<Reaction> reactions();

    /** A block's first tag, or an overlay's or a layer's kind. Empty for a block with no tag. */
    String name();

    /** Whether it is a block with this tag, or an overlay or a layer of this kind. */
    default boolean isCalled(String name) {
        return name().equals(name);
    }
}
