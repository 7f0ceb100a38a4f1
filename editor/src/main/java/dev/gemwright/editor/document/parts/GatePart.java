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
    public CellContents putOn(CellContents square) {
        return fits(square.ground()) ? set(square, true) : square;
    }

    @Override
    public CellContents takeFrom(CellContents square) {
        return set(square, false);
    }

    private CellContents set(CellContents square, boolean open) {
        return square.with(cell -> this == SPAWNER ? cell.spawner(open) : cell.exit(open));
    }
}
