package dev.gemwright.editor.design.pieces;

import dev.gemwright.editor.art.Art;
import dev.gemwright.editor.art.PieceArt;
import dev.gemwright.editor.art.builtin.BoardArt;
import dev.gemwright.editor.art.vector.Drawing;
import dev.gemwright.editor.canvas.PieceIcon;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.pieces.ArtKey;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A piece, large, above the ways in which it turns up on a board. */
final class PiecePreview extends VBox {
    /** A cell with neighbours all round. */
    private static final Drawing TILE = BoardArt.backdrop(0b111_111_111, true);

    private final Art art;
    private final PieceIcon large = new PieceIcon(Drawing.EMPTY, 120);
    private final HBox samples = new HBox();

    PiecePreview(Art art) {
        this.art = art;
        getStyleClass().add("piece-preview");
        large.setId("piece-preview");
        getChildren().addAll(large, samples);
    }

    void show(Part part) {
        large.setDrawing(cell(List.of(part)));
        samples.getChildren()
                .setAll(samples(part).stream()
                        .map(parts -> new PieceIcon(cell(parts), 48))
                        .toList());
    }

    private static List<List<Part>> samples(Part part) {
        if (ArtKey.of(part).isEmpty()) {
            return List.of();
        }
        if (!(part instanceof BlockPart placed)) {
            return List.of(
                    with(part, builtIn("red")),
                    with(part.withHp(2), builtIn("bomb")),
                    with(part.withHp(3), builtIn("crate")));
        }
        BlockInit block = placed.block();
        if (block.kind() == BlockKind.NORMAL && block.tags().isEmpty()) {
            return Stream.of(SpecialKind.ROW_CLEAR, SpecialKind.BLAST, SpecialKind.SEEKER)
                    .map(kind -> List.<Part>of(new BlockPart(BlockInit.builder()
                            .color(block.color())
                            .special(SpecialDef.of(kind))
                            .build())))
                    .toList();
        }
        Part dealt = block.matchable() && block.color() == null
                ? new BlockPart(block.toBuilder().color(1).build())
                : part;
        if (block.hp() > 1) {
            return IntStream.of(block.hp(), (block.hp() + 1) / 2, 1)
                    .distinct()
                    .mapToObj(hp -> List.of(dealt.withHp(hp)))
                    .toList();
        }
        return List.of(List.of(dealt), List.of(builtIn("jelly"), dealt.withHp(3)), List.of(dealt, builtIn("chain")));
    }

    private static List<Part> with(Part cover, Part block) {
        return cover instanceof LayerPart ? List.of(cover, block) : List.of(block, cover);
    }

    private static Part builtIn(String id) {
        return PieceCatalogue.BUILT_IN.piece(id).part();
    }

    private Drawing cell(List<Part> parts) {
        Drawing cell = TILE;
        for (Part part : parts) {
            cell = Drawing.stack(cell, PieceArt.of(part, art));
        }
        // A board shows badges in front of everything else.
        return Drawing.stack(cell, cell.badges());
    }
}
