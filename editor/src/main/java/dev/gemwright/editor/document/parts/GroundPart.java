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
            return new CellContents(
                    ground,
                    ground.belt() != null || old.beltTo() == null
                            ? old
                            : old.toBuilder().beltTo(null).build());
        }
        PlacedCell.Builder kept = PlacedCell.builder(old.at()).extras(old.extras());
        if (ground == Ground.CONDUIT) {
            kept.spawner(old.spawner())
                    .flow(old.flow())
                    .cannon(old.cannon())
                    .wallRight(old.wallRight())
                    .wallBelow(old.wallBelow());
        }
        return new CellContents(ground, kept.build());
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return contents.ground().kind() == ground.kind() ? new GroundPart(Ground.FLOOR).putOn(contents) : contents;
    }
}
