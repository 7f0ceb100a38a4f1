package dev.gemwright.editor.document.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.art.builtin.GemColor;
import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.LayerPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.WeightedPiece;
import dev.gemwright.engine.model.XY;
import java.io.IOException;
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
                .hasSize(66);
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

    @Test
    void aLevelsOwnPieceKeepsItsTraitsUnderTheNameOfAReactingOne() {
        BlockInit egg = BlockInit.builder()
                .kind(BlockKind.BLOCKER)
                .isStatic(true)
                .tags(List.of("egg"))
                .build();
        Level level = level(PlacedCell.builder(new XY(0, 0)).block(egg).build());

        assertThat(BUILT_IN.including(level).piece("egg").part()).isEqualTo(new BlockPart(egg));
    }

    @Test
    void aColourOrAnHpDoesNotMakeAReactingPieceTheLevelsOwn() {
        BlockInit clock = ((BlockPart) BUILT_IN.piece("clock").part())
                .block().toBuilder().color(2).build();
        BlockInit pie = ((BlockPart) BUILT_IN.piece("pie").part().withHp(2)).block();
        Level level = level(
                PlacedCell.builder(new XY(0, 0)).block(clock).build(),
                PlacedCell.builder(new XY(1, 1)).block(pie).build());

        assertThat(BUILT_IN.including(level)).isSameAs(BUILT_IN);
    }

    @Test
    void aProjectsOwnPieceTakesThePlaceOfTheBuiltInOneOfItsKind() throws IOException {
        Part key = new BlockPart(BlockInit.builder()
                .kind(BlockKind.INGREDIENT)
                .tags(List.of("key"))
                .build());
        OwnPieces stored = new OwnPieces(OwnPieces.NONE.with(null, new OwnPiece("Key", "", key, null)));

        assertThat(stored.problems()).isEmpty();
        assertThat(BUILT_IN.withOwn(stored.all()).piece("key").part()).isEqualTo(key);
        assertThat(BUILT_IN.withOwn(stored.all()).pieces()).hasSameSizeAs(BUILT_IN.pieces());
    }

    @Test
    void piecesJoinFromDropRulesQueuesReactionsAndItems() {
        Reaction lays = Reaction.builder(ReactionTrigger.REMOVED, ReactionEffect.PLACE)
                .pieces(List.of(WeightedPiece.of(1, CellLayer.of("yolk", 1))))
                .build();
        BlockInit hen = BlockInit.builder()
                .tags(List.of("hen"))
                .reactions(List.of(lays))
                .build();
        BlockInit nut = BlockInit.builder().tags(List.of("nut")).build();
        Level level = Level.builder(BoardConfig.builder(4, 4)
                        .drops(List.of(DropRule.builder("hens", hen).build()))
                        .build())
                .cells(List.of(PlacedCell.builder(new XY(0, 0))
                        .cannon(Cannon.builder().queue(List.of(nut)).build())
                        .item(HiddenItem.of("coin", 1, 1))
                        .build()))
                .build();

        assertThat(BUILT_IN.including(level).pieces()).extracting(Piece::id).contains("hen", "yolk", "nut", "coin");
    }

    private static Level level(PlacedCell... cells) {
        return Level.builder(BoardConfig.builder(4, 4).build())
                .cells(List.of(cells))
                .build();
    }
}
