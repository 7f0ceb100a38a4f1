package dev.gemwright.editor.document;

/** Either end of a portal. A portal joins two cells, so putting this on one square alone changes nothing. */
public enum PortalPart implements LayoutPart {
    PORTAL;

    @Override
    public String kind() {
        return "portal";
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
