package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;

/** Something that lies under the layers of a rectangle of cells, and is collected when they are gone. */
@AutoValue
public abstract class HiddenItem {
    HiddenItem() {}

    /** An item of this kind and size. */
    public static HiddenItem of(String kind, int width, int height) {
        return new AutoValue_HiddenItem(kind, width, height);
    }

    /** The game's own name for it, which goals can count. */
    public abstract String kind();

    /** The columns that it covers, from its cell to the right. */
    public abstract int width();

    /** The rows that it covers, from its cell down. */
    public abstract int height();
}
