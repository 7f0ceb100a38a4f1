package dev.gemwright.editor.document.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PieceCatalogueTest {
    private static final PieceCatalogue BUILT_IN = PieceCatalogue.BUILT_IN;

    @Test
    void everyBuiltInPieceHasItsOwnIdAndIsKnownAgainWithOtherHp() {
        assertThat(BUILT_IN.pieces())
                .extracting(Piece::id)
                .doesNotHaveDuplicates()
                .hasSize(38);
        for (Piece piece : BUILT_IN.pieces()) {
            assertThat(BUILT_IN.identify(piece.part().withHp(3)).id()).isEqualTo(piece.id());
        }
    }

    @Test
    void theColoursAreNamedAsTheyAreDrawn() {
        for (int color = 0; color < Limits.MAX_COLORS; color++) {
            assertThat(BUILT_IN.identify(new BlockPart(BlockInit.ofColor(color)))
                            .name())
                    .isEqualTo(GemColor.of(color).displayName());
        }
    }

    @Test
    void aLevelsOwnPiecesJoinWithTheirFieldsAndTheirLeastHp() {
        BlockInit cake = BlockInit.builder()
                .kind(BlockKind.BLOCKER)
                .isStatic(true)
                .tags(List.of("cake"))
                .build();
        PieceCatalogue catalogue = BUILT_IN.including(level(
                PlacedCell.builder(new XY(0, 0))
                        .block(cake)
                        .layers(List.of(CellLayer.of("ice", 3)))
                        .build(),
                PlacedCell.builder(new XY(1, 0))
                        .layers(List.of(CellLayer.of("ice", 2)))
                        .build()));

        assertThat(catalogue.piece("cake").part()).isEqualTo(new BlockPart(cake));
        assertThat(catalogue.piece("layers-ice").part()).isEqualTo(new LayerPart(CellLayer.of("ice", 2)));
        assertThat(catalogue.piece("ice")).isEqualTo(BUILT_IN.piece("ice"));
    }

    @Test
    void kindsThatDifferOnlyInSpellingStayApart() {
        List<CellLayer> layers = Stream.of("", "a b", "a-b", "A B", "氷")
                .map(kind -> CellLayer.of(kind, 1))
                .toList();
        PieceCatalogue catalogue = BUILT_IN.including(
                level(PlacedCell.builder(new XY(0, 0)).layers(layers).build()));

        assertThat(catalogue.pieces())
                .extracting(Piece::id)
                .doesNotHaveDuplicates()
                .hasSize(BUILT_IN.pieces().size() + 5);
    }

    @Test
    void aLevelOfBuiltInPiecesAddsNothing() {
        Level level = level(PlacedCell.builder(new XY(0, 0))
                .layers(List.of(CellLayer.of("jelly", 2)))
                .build());
        assertThat(BUILT_IN.including(level)).isSameAs(BUILT_IN);
    }

    private static Level level(PlacedCell... cells) {
        return Level.builder(BoardConfig.builder(4, 4).build())
                .cells(List.of(cells))
                .build();
    }
}
