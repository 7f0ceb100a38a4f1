package dev.gemwright.editor.design.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.parts.OverlayPart;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.OverlayEntry;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PreviewedPiecesTest {
    private final DesignModel model = new DesignModel();

    @Test
    void onlyTheKindThatWasTypedToItsEndBecomesAPiece() throws Exception {
        model.open(new LevelDocument(withLayer("jelly"), null));
        type("m", "mu", "mud");
        model.commit();
        assertThat(ownPieces()).containsExactly("Mud");

        type("t", "tar");
        model.cancel();
        assertThat(ownPieces()).containsExactly("Mud");

        model.undo();
        assertThat(ownPieces()).containsExactly("Mud");
    }

    @Test
    void aLevelsOwnPieceTakesItsNewTraitsInThePaletteAndInTheHand() {
        OverlayEntry lock = OverlayEntry.builder("lock").build();
        OverlayEntry shield = lock.toBuilder().absorbsClear(true).build();
        model.open(new LevelDocument(withOverlays(lock), null));
        model.hand().take(model.catalogue().piece("lock"));
        model.hand().setHp(3);

        model.edit("Shield", level -> withOverlays(shield));
        assertThat(model.catalogue().piece("lock").part()).isEqualTo(new OverlayPart(shield));
        assertThat(model.hand().part()).isEqualTo(new OverlayPart(shield.withHp(3)));

        model.undo();
        assertThat(model.catalogue().piece("lock").part()).isEqualTo(new OverlayPart(lock));
        assertThat(model.hand().part()).isEqualTo(new OverlayPart(lock.withHp(3)));
    }

    @Test
    void aPieceKeepsTraitsThatAreStillInUseOrThatTheLevelDidNotDefine() {
        OverlayEntry lock = OverlayEntry.builder("lock").build();
        OverlayEntry oddChain = OverlayEntry.builder("chain").absorbsClear(true).build();
        model.open(new LevelDocument(withOverlays(lock), null));
        PieceCatalogue before = model.catalogue();

        model.edit(
                "Vary",
                level -> withOverlays(lock.toBuilder().absorbsClear(true).build(), lock.withHp(2), oddChain));
        assertThat(model.catalogue()).isSameAs(before);
    }

    private static Level withOverlays(OverlayEntry... overlays) {
        return Level.builder(BoardConfig.builder(5, 5).build())
                .cells(IntStream.range(0, overlays.length)
                        .mapToObj(x -> PlacedCell.builder(new XY(x, 0))
                                .overlay(overlays[x])
                                .build())
                        .toList())
                .build();
    }

    private void type(String... kinds) throws Exception {
        for (String kind : kinds) {
            Level typed = withLayer(kind);
            model.preview("Set kind", level -> typed);
        }
    }

    private List<String> ownPieces() {
        return model.catalogue().pieces().stream()
                .filter(piece -> !PieceCatalogue.BUILT_IN.knows(piece.part()))
                .map(Piece::name)
                .toList();
    }

    private static Level withLayer(String kind) throws Exception {
        String text = """
                {"format": "gemwright-level", "version": 1, "config": {"cols": 5, "rows": 5},
                 "cells": [{"x": 0, "y": 0, "layers": [{"kind": "%s", "hp": 1}]}]}
                """.formatted(kind);
        return LevelFormat.parse(text.getBytes(StandardCharsets.UTF_8), "test").value();
    }
}
