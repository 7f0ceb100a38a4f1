package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import java.util.Locale;

/** A floor, hole, conduit or belt. It clears away what it cannot hold. */
public record GroundPart(Ground ground) implements LayoutPart {
    @Override
    public String kind() {
        return ground.belt() != null ? "belt" : ground.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean fits(Ground old) {
        return true;
    }

    @Override
    public CellContents putOn(CellContents contents) {
        PlacedCell old = contents.placed();
        if (ground.kind().holdsBlock()) {
            return new CellContents(ground, old);
        }
        PlacedCell.Builder kept = PlacedCell.builder(old.at()).extras(old.extras());
        if (ground == Ground.CONDUIT) {
            kept.spawner(old.spawner()).flow(old.flow());
        }
        return new CellContents(ground, kept.build());
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return contents.ground().kind() == ground.kind() ? new CellContents(Ground.FLOOR, contents.placed()) : contents;
    }
}
