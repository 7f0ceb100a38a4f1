package dev.gemwright.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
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
    private static final PieceCatalogue STOCK = PieceCatalogue.STOCK;

    @Test
    void everyStockPieceHasItsOwnIdAndIsKnownAgainWithOtherHp() {
        assertThat(STOCK.pieces()).extracting(Piece::id).doesNotHaveDuplicates().hasSize(38);
        for (Piece piece : STOCK.pieces()) {
            assertThat(STOCK.identify(piece.part().withHp(3)).id()).isEqualTo(piece.id());
        }
    }

    @Test
    void theColoursAreNamedAsTheyAreDrawn() {
        for (int color = 0; color < Limits.MAX_COLORS; color++) {
            assertThat(STOCK.identify(new BlockPart(BlockInit.ofColor(color))).name())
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
        PieceCatalogue catalogue = STOCK.including(level(
                PlacedCell.builder(new XY(0, 0))
                        .block(cake)
                        .layers(List.of(CellLayer.of("ice", 3)))
                        .build(),
                PlacedCell.builder(new XY(1, 0))
                        .layers(List.of(CellLayer.of("ice", 2)))
                        .build()));

        assertThat(catalogue.piece("cake").part()).isEqualTo(new BlockPart(cake));
        assertThat(catalogue.piece("layers-ice").part()).isEqualTo(new LayerPart(CellLayer.of("ice", 2)));
        assertThat(catalogue.piece("ice")).isEqualTo(STOCK.piece("ice"));
    }

    @Test
    void kindsThatDifferOnlyInSpellingStayApart() {
        List<CellLayer> layers = Stream.of("", "a b", "a-b", "A B", "氷")
                .map(kind -> CellLayer.of(kind, 1))
                .toList();
        PieceCatalogue catalogue = STOCK.including(
                level(PlacedCell.builder(new XY(0, 0)).layers(layers).build()));

        assertThat(catalogue.pieces())
                .extracting(Piece::id)
                .doesNotHaveDuplicates()
                .hasSize(STOCK.pieces().size() + 5);
    }

    @Test
    void aLevelOfStockPiecesAddsNothing() {
        Level level = level(PlacedCell.builder(new XY(0, 0))
                .layers(List.of(CellLayer.of("jelly", 2)))
                .build());
        assertThat(STOCK.including(level)).isSameAs(STOCK);
    }

    private static Level level(PlacedCell... cells) {
        return Level.builder(BoardConfig.builder(4, 4).build())
                .cells(List.of(cells))
                .build();
    }
}
