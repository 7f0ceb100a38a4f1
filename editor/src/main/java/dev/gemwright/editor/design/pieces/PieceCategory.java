package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.PieceGroup;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.document.pieces.PieceCopies;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PieceDef;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The sorts of piece that a designer can define. */
enum PieceCategory {
    BLOCK("Block", "Falls, and matches by its colour", PieceGroup.BLOCKS, "red"),
    BLOCKER("Blocker", "Takes up a cell until it is broken", PieceGroup.BLOCKERS, "crate"),
    INGREDIENT("Ingredient", "Must be brought down to an exit", PieceGroup.INGREDIENTS, "ingredient"),
    SPECIAL("Special", "Clears other blocks when it fires", PieceGroup.SPECIALS, "bomb"),
    OVERLAY("Overlay", "Covers a block", PieceGroup.OVERLAYS, "chain"),
    LAYER("Layer", "Lies under a block", PieceGroup.LAYERS, "jelly");

    private final String title;
    private final String about;
    private final PieceGroup group;
    private final String example;

    PieceCategory(String title, String about, PieceGroup group, String example) {
        this.title = title;
        this.about = about;
        this.group = group;
        this.example = example;
    }

    static PieceCategory of(Part part) {
        return Arrays.stream(values())
                .filter(category -> category.group == part.group())
                .findFirst()
                .orElseThrow();
    }

    /** The part under another kind, which its reactions then name in place of the old. */
    static Part renamed(Part part, String kind) {
        PieceDef old = PieceParts.definition(part).orElseThrow();
        return withKind(PieceParts.of(PieceCopies.followKind(old, old.name(), kind)), kind);
    }

    private static Part withKind(Part part, String kind) {
        if (part instanceof OverlayPart cover) {
            return new OverlayPart(cover.overlay().toBuilder().kind(kind).build());
        }
        if (part instanceof LayerPart cover) {
            return new LayerPart(cover.layer().withKind(kind));
        }
        BlockInit block = ((BlockPart) part).block();
        List<String> tags = new ArrayList<>(List.of(kind));
        block.tags().stream().skip(1).forEach(tags::add);
        return new BlockPart(block.toBuilder().tags(tags).build());
    }

    String title() {
        return title;
    }

    String about() {
        return about;
    }

    /** The id of a built-in piece of this sort. */
    String example() {
        return example;
    }

    /** A usual piece of this sort, with the kind of another and with its reactions. */
    Part startFrom(PieceDef old) {
        PieceDef usual = PieceParts.definition(start(old.name())).orElseThrow();
        PieceDef next = PieceParts.withReactions(usual, old.reactions());
        return PieceParts.of(
                next instanceof BlockInit block && old instanceof BlockInit timed
                        ? block.toBuilder().timer(timed.timer()).build()
                        : next);
    }

    /** A usual piece of this sort. */
    Part start(String kind) {
        BlockInit.Builder block = BlockInit.builder().tags(List.of(kind));
        return switch (this) {
            case BLOCK -> new BlockPart(block.build());
            case BLOCKER ->
                new BlockPart(block.kind(BlockKind.BLOCKER).isStatic(true).build());
            case INGREDIENT -> new BlockPart(block.kind(BlockKind.INGREDIENT).build());
            case SPECIAL ->
                new BlockPart(block.special(SpecialDef.of(SpecialKind.BLAST)).build());
            case OVERLAY ->
                new OverlayPart(OverlayEntry.builder(kind).locksMove(true).build());
            case LAYER -> new LayerPart(CellLayer.of(kind, 1));
        };
    }
}
