package dev.gemwright.editor.tools;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.ItemPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Plane;
import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Ground;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A large block or a hidden item on a board. Only its top left cell holds it. */
public record Body(XY at, Part part) {
    /** Whether parts like this one lie on a board as bodies. */
    public static boolean is(Part part) {
        return part.isLarge() || part instanceof ItemPart;
    }

    /** Those that a cell holds. */
    static Stream<Body> heldBy(PlacedCell cell) {
        return Stream.<Part>concat(
                        Stream.ofNullable(cell.block())
                                .filter(BlockInit::isLarge)
                                .map(BlockPart::new),
                        Stream.ofNullable(cell.item()).map(ItemPart::new))
                .map(part -> new Body(cell.at(), part));
    }

    public Box box() {
        return new Box(at.x(), at.y(), part.width(), part.height());
    }

    public List<XY> cells() {
        return box().cells();
    }

    /** Only bodies of one plane get in each other's way. */
    public Plane plane() {
        return part.plane();
    }

    /** Whether all of its cells are on the board and can hold it. */
    public boolean hasGroundIn(Level level) {
        return cells().stream().map(level::ground).allMatch(part::fits);
    }

    Body transformed(Transform transform) {
        return new Body(transform.box(box()).first(), transform.part(part));
    }

    /** A cell with this body on it, and with the unknown keys that it had in the cell that it comes from. */
    PlacedCell carried(PlacedCell from, PlacedCell to) {
        List<String> key = List.of(part instanceof ItemPart ? "item" : "block");
        PlacedCell put =
                part.putOn(part.takeFrom(new CellContents(Ground.FLOOR, to))).placed();
        Stream<Extras.Entry> own =
                from.extras().entries().stream().filter(entry -> Collections.indexOfSubList(entry.path(), key) == 0);
        return put.toBuilder()
                .extras(new Extras(
                        Stream.concat(put.extras().entries().stream(), own).toList()))
                .build();
    }

    /** A cell without any body. */
    static PlacedCell without(PlacedCell cell) {
        BlockInit block = cell.block();
        return cell.toBuilder()
                .block(block != null && block.isLarge() ? null : block)
                .item(null)
                .build();
    }
}
