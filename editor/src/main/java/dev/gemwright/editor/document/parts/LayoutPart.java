package dev.gemwright.editor.document.parts;

/** A part of the board itself, as opposed to a piece that lies on it. */
public interface LayoutPart extends Part {

    @Override
    default PieceGroup group() {
        return PieceGroup.LAYOUT;
    }
}
