package dev.gemwright.editor.design.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.LevelDocument;
import dev.gemwright.editor.document.Piece;
import dev.gemwright.editor.document.PieceCatalogue;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import java.nio.charset.StandardCharsets;
import java.util.List;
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

    private void type(String... kinds) throws Exception {
        for (String kind : kinds) {
            Level typed = withLayer(kind);
            model.preview("Set kind", level -> typed);
        }
    }

    private List<String> ownPieces() {
        return model.catalogue().pieces().stream()
                .filter(piece -> !PieceCatalogue.STOCK.knows(piece.part()))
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
