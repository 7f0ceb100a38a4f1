package dev.gemwright.editor.document;

/** Either end of a portal. A portal joins two cells, so putting this on one square alone changes nothing. */
public enum PortalPart implements Part {
    PORTAL;

    @Override
    public String kind() {
        return "portal";
    }

    @Override
    public Plane plane() {
        return Plane.BOARD;
    }

    @Override
    public PieceGroup group() {
        return PieceGroup.LAYOUT;
    }

    @Override
    public Square putOn(Square square) {
        return square;
    }

    @Override
    public Square takeFrom(Square square) {
        return square.with(cell -> cell.portal(null));
    }
}
