package dev.gemwright.editor.document.parts;

/** Either end of a portal. A portal joins two cells, so putting this on one cell alone changes nothing. */
public enum PortalPart implements LayoutPart {
    PORTAL;

    @Override
    public String kind() {
        return "portal";
    }

    @Override
    public CellContents putOn(CellContents contents) {
        return contents;
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return contents.with(cell -> cell.portal(null));
    }
}
