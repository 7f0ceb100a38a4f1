package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.HiddenItem;
import java.util.Optional;

/** An item hidden under the layers of a rectangle. Its top left cell holds it. */
public record ItemPart(HiddenItem item) implements Part {
    @Override
    public String kind() {
        return item.kind();
    }

    @Override
    public PieceGroup group() {
        return PieceGroup.ITEMS;
    }

    @Override
    public int width() {
        return item.width();
    }

    @Override
    public int height() {
        return item.height();
    }

    public ItemPart sized(int width, int height) {
        return new ItemPart(HiddenItem.of(item.kind(), width, height));
    }

    @Override
    public CellContents putOn(CellContents contents) {
        return fits(contents.ground()) ? contents.with(cell -> cell.item(item)) : contents;
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return contents.with(cell -> cell.item(null));
    }

    @Override
    public boolean hasTraitsOf(Part other) {
        return other instanceof ItemPart && other.kind().equals(kind());
    }

    @Override
    public Optional<GoalDef> goal() {
        return Optional.of(GoalDef.uncoverItems(kind(), 0));
    }
}
