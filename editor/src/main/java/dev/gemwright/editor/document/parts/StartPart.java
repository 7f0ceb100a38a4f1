package dev.gemwright.editor.document.parts;

import java.util.Locale;

/** How a cell with no placed block starts. */
public enum StartPart implements Part {
    DEALT,
    EMPTY;

    @Override
    public String kind() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public PieceGroup group() {
        return PieceGroup.BLOCKS;
    }

    @Override
    public CellContents putOn(CellContents contents) {
        return fits(contents.ground()) ? contents.with(cell -> cell.block(null).empty(this == EMPTY)) : contents;
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return contents.with(cell -> cell.block(null).empty(false));
    }
}
