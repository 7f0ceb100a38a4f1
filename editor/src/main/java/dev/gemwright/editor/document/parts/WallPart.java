package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.Wall;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A wall on one side of a cell. A cell holds only the walls to its right and below it, so on its other two sides this
 * changes nothing: that wall is the neighbour's.
 */
public record WallPart(Wall wall, Dir side) implements LayoutPart {
    @Override
    public String kind() {
        return wall.hp() == null ? "wall" : "breakable wall";
    }

    @Override
    public boolean fits(Ground ground) {
        return ground != Ground.HOLE;
    }

    @Override
    public CellContents putOn(CellContents contents) {
        return fits(contents.ground()) ? set(contents, wall) : contents;
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return set(contents, null);
    }

    @Override
    public int hp() {
        return Objects.requireNonNullElse(wall.hp(), 0);
    }

    @Override
    public Part withHp(int hp) {
        return hp() == 0 ? this : new WallPart(Wall.of(hp), side);
    }

    /** The same wall on another side. */
    public WallPart on(Dir other) {
        return new WallPart(wall, other);
    }

    private CellContents set(CellContents contents, @Nullable Wall now) {
        return switch (side) {
            case RIGHT -> contents.with(cell -> cell.wallRight(now));
            case DOWN -> contents.with(cell -> cell.wallBelow(now));
            default -> contents;
        };
    }
}
