package dev.gemwright.editor.document;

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
    public Square putOn(Square square) {
        return fits(square.ground()) ? set(square, true) : square;
    }

    @Override
    public Square takeFrom(Square square) {
        return set(square, false);
    }

    private Square set(Square square, boolean open) {
        return square.with(cell -> this == SPAWNER ? cell.spawner(open) : cell.exit(open));
    }
}
