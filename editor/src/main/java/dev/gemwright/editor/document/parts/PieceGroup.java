package dev.gemwright.editor.document.parts;

/** The sections of the palette, in order. */
public enum PieceGroup {
    LAYOUT("Layout"),
    BLOCKS("Blocks"),
    SPECIALS("Specials"),
    BLOCKERS("Blockers"),
    INGREDIENTS("Ingredients"),
    OVERLAYS("Overlays"),
    LAYERS("Layers"),
    ITEMS("Hidden items");

    private final String title;

    PieceGroup(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
