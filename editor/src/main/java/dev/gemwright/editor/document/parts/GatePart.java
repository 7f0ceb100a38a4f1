package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.Ground;
import java.util.Locale;

/** Where blocks enter the board, and where ingredients leave it. */
public enum GatePart implements LayoutPart {
    SPAWNER,
    EXIT;

    @Override
    public String kind() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean fits(Ground ground) {
        return ground.kind().holdsBlock() || (this == SPAWNER && ground == Ground.CONDUIT);
    }

    @Override
    public CellContents putOn(CellContents contents) {
        return fits(contents.ground()) ? set(contents, true) : contents;
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return set(contents, false);
    }

    private CellContents set(CellContents contents, boolean open) {
        return contents.with(cell -> this == SPAWNER ? cell.spawner(open) : cell.exit(open));
    }
}
