package dev.gemwright.editor.document.parts;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.SpecialDef;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A placed block of any kind. It is known by its first tag, else by its special, kind or colour. */
public record BlockPart(BlockInit block) implements Part {
    @Override
    public String kind() {
        SpecialDef special = block.special();
        if (!block.tags().isEmpty()) {
            return block.tags().get(0);
        }
        if (block.kind() == BlockKind.SPECIAL && special != null) {
            return special.kind().keyword();
        }
        if (block.kind() != BlockKind.NORMAL) {
            return block.kind().keyword();
        }
        if (block.color() == null) {
            return StartPart.DEALT.kind();
        }
        return color() >= 0 ? "colour " + color() : "block";
    }

    /** Its fixed colour, or -1. */
    public int color() {
        return Objects.requireNonNullElse(block.color(), BlockInit.COLORLESS);
    }

    @Override
    public PieceGroup group() {
        return switch (block.kind()) {
            case NORMAL -> PieceGroup.BLOCKS;
            case SPECIAL -> PieceGroup.SPECIALS;
            case BLOCKER -> PieceGroup.BLOCKERS;
            case INGREDIENT -> PieceGroup.INGREDIENTS;
        };
    }

    @Override
    public CellContents putOn(CellContents contents) {
        if (!fits(contents.ground()) || block.equals(contents.placed().block())) {
            return contents;
        }
        return takeFrom(contents).with(cell -> cell.block(block));
    }

    @Override
    public CellContents takeFrom(CellContents contents) {
        return StartPart.DEALT.takeFrom(contents);
    }

    @Override
    public int width() {
        return block.width();
    }

    @Override
    public int height() {
        return block.height();
    }

    @Override
    public int hp() {
        return block.kind() == BlockKind.INGREDIENT ? 0 : block.hp();
    }

    @Override
    public Part withHp(int hp) {
        return hp() == 0 ? this : new BlockPart(block.toBuilder().hp(hp).build());
    }

    @Override
    public boolean hasTraitsOf(Part other) {
        return other instanceof BlockPart placed && unpainted(block).equals(unpainted(placed.block()));
    }

    /** The block without what may differ between copies: numbers, which colours it has, and the way that it lies. */
    private static BlockInit unpainted(BlockInit block) {
        return NumberPart.without(block).toBuilder()
                .hp(1)
                .timerLeft(null)
                .color(Objects.equals(block.color(), BlockInit.COLORLESS) ? block.color() : null)
                .colors(block.colors().isEmpty() ? List.of() : List.of(0))
                .width(Math.max(block.width(), block.height()))
                .height(Math.min(block.width(), block.height()))
                .build();
    }

    @Override
    public Optional<GoalDef> goal() {
        if (block.kind() == BlockKind.INGREDIENT) {
            return Optional.of(GoalDef.ingredients(0));
        }
        if (!block.tags().isEmpty()) {
            return Optional.of(GoalDef.clearTagged(kind(), 0));
        }
        boolean gem = block.kind() == BlockKind.NORMAL && color() >= 0;
        return gem ? Optional.of(GoalDef.clearColor(color(), 0)) : Optional.empty();
    }
}
