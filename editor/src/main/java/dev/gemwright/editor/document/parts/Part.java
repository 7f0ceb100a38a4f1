package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.Ground;
import java.util.Optional;

/** One thing that a cell can have, with every field spelt out. */
public interface Part {
    /** Its kind within its plane. Parts of one kind are one entry of the palette, whatever their other fields. */
    String kind();

    PieceGroup group();

    default Plane plane() {
        return switch (group()) {
            case LAYOUT -> Plane.BOARD;
            case BLOCKS, SPECIALS, BLOCKERS, INGREDIENTS -> Plane.BLOCKS;
            case OVERLAYS -> Plane.OVERLAYS;
            case LAYERS, ITEMS -> Plane.LAYERS;
        };
    }

    /** The cell with this on it; unchanged if its ground does not {@link #fits fit}. */
    CellContents putOn(CellContents contents);

    /** The cell without this, or without whatever stands in its place. */
    CellContents takeFrom(CellContents contents);

    /** Whether this ground can have it. */
    default boolean fits(Ground ground) {
        return ground.kind().holdsBlock();
    }

    /** Whether this cell can have it. */
    default boolean suits(CellContents contents) {
        return fits(contents.ground());
    }

    /** The columns that it covers, from its cell to the right. */
    default int width() {
        return 1;
    }

    /** The rows that it covers, from its cell down. */
    default int height() {
        return 1;
    }

    /** Whether it covers more than one cell. */
    default boolean isLarge() {
        return width() * height() > 1;
    }

    /** What designers call the number in {@link #hp}. */
    default String numberName() {
        return "HP";
    }

    /** The hits that it takes, or the other number that it paints; 0 if it has neither. */
    default int hp() {
        return 0;
    }

    /** A copy with other hp, if it has any. */
    default Part withHp(int hp) {
        return this;
    }

    /** Whether the two are the same but for what is painted on each copy, such as hp. */
    default boolean hasTraitsOf(Part other) {
        return withHp(1).equals(other.withHp(1));
    }

    /** A goal that counts it, with a count of 0. */
    default Optional<GoalDef> goal() {
        return Optional.empty();
    }
}
