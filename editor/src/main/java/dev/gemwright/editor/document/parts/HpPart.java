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
    public boolean suits(CellContents square) {
        return target(square).isPresent();
    }

    @Override
    public CellContents putOn(CellContents square) {
        // Putting a block or an overlay anew drops the old one's unknown keys, and this is still the old one.
        return target(square)
                .map(part -> part.withHp(hp).putOn(square))
                .map(after -> after.with(cell -> cell.extras(square.placed().extras())))
                .orElse(square);
    }

    @Override
    public CellContents takeFrom(CellContents square) {
        return new HpPart(1).putOn(square);
    }

    @Override
    public Part withHp(int other) {
        return new HpPart(other);
    }

    private static Optional<Part> target(CellContents square) {
        return square.parts().stream().filter(part -> part.hp() > 0).findFirst();
    }
}
