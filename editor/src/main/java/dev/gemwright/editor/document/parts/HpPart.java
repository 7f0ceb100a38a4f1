package dev.gemwright.editor.document.parts;

import java.util.Optional;

/** Hp alone: it goes to the topmost overlay, block or layer of a cell, whatever its kind. */
public record HpPart(int hp) implements Part {
    @Override
    public String kind() {
        return "hp alone";
    }

    @Override
    public PieceGroup group() {
        return PieceGroup.BLOCKS;
    }

    @Override
    public boolean suits(CellContents contents) {
        return target(contents).isPresent();
    }

    @Override
    public CellContents putOn(CellContents contents) {
        // Putting a block or an overlay anew drops the old one's unknown keys, and this is still the old one.
        return target(contents)
                .map(part -> part.withHp(hp).putOn(contents))
                .map(after -> after.with(cell -> cell.extras(contents.placed().extras())))
                .orElse(contents);
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return new HpPart(1).putOn(contents);
    }

    @Override
    public Part withHp(int other) {
        return new HpPart(other);
    }

    private static Optional<Part> target(CellContents contents) {
        return contents.parts().stream().filter(part -> part.hp() > 0).findFirst();
    }
}
