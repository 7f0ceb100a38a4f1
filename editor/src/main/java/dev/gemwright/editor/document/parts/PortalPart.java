package dev.gemwright.editor.document.parts;

/** Either end of a portal. A portal joins two cells, so putting this on one square alone changes nothing. */
public enum PortalPart implements LayoutPart {
    PORTAL;

    @Override
    public String kind() {
        return "portal";
    }

    @Override
    public CellContents putOn(CellContents square) {
        return square;
    }

    @Override
    public CellContents takeFrom(CellContents square) {
        return square.with(cell -> cell.portal(null));
    }
}
