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
    public CellContents putOn(CellContents square) {
        return fits(square.ground()) ? square.with(cell -> cell.block(null).empty(this == EMPTY)) : square;
    }

    @Override
    public CellContents takeFrom(CellContents square) {
        return square.with(cell -> cell.block(null).empty(false));
    }
}
