package dev.gemwright.editor.document.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.BlockPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.parts.PieceParts;
import dev.gemwright.editor.tools.Painting;
import dev.gemwright.engine.format.FormatException;
import dev.gemwright.engine.format.LevelFormat;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Cannon;
import dev.gemwright.engine.model.CellLayer;
import dev.gemwright.engine.model.DropRule;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.ReactionArea;
import dev.gemwright.engine.model.ReactionEffect;
import dev.gemwright.engine.model.ReactionTrigger;
import dev.gemwright.engine.model.SpawnEntry;
import dev.gemwright.engine.model.WeightedPiece;
import dev.gemwright.engine.model.XY;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class PieceCopiesTest {
    private static final XY FIRST = new XY(0, 0);
    private static final XY SECOND = new XY(1, 0);

    private static BlockInit.Builder blocker(String tag) {
        return BlockInit.builder().kind(BlockKind.BLOCKER).tags(List.of(tag));
    }

    @Test
    void copiesSpawnsAndGoalsFollowTheDefinitionAndKeepWhatWasPaintedApart() {
        BlockInit before = blocker("egg").build();
        BlockInit after = blocker("nest").hp(2).isStatic(true).build();
        Level level = Level.builder(BoardConfig.builder(4, 4)
                        .spawnTable(List.of(
                                SpawnEntry.of(2, before),
                                SpawnEntry.of(1, blocker("crate").build())))
                        .goals(List.of(GoalDef.clearTagged("egg", 2)))
                        .build())
                .build();
        level = Painting.paint(level, List.of(FIRST), new BlockPart(before));
        level = Painting.paint(
                level,
                List.of(SECOND),
                new BlockPart(blocker("egg").hp(5).bombTimer(9).build()));
        PieceCopies copies = new PieceCopies(before, after);
        assertThat(copies.in(level)).hasSize(3);

        Level updated = copies.updateIn(level);
        assertThat(updated.cell(FIRST).block()).isEqualTo(after);
        assertThat(updated.cell(SECOND).block())
                .isEqualTo(after.toBuilder().hp(5).bombTimer(9).build());
        assertThat(updated.config().spawnTable())
                .extracting(SpawnEntry::block)
                .containsExactly(after, blocker("crate").build());
        assertThat(updated.config().goals()).containsExactly(GoalDef.clearTagged("nest", 2));
        assertThat(copies.updateIn(updated)).isEqualTo(updated);
    }

    @Test
    void dropsQueuesAndOtherPiecesReactionsFollowTooAndStayOneCell() throws FormatException {
        BlockInit egg = blocker("egg").isStatic(true).build();
        BlockInit large = egg.toBuilder().hp(3).width(2).height(2).build();
        Level level = Level.builder(BoardConfig.builder(4, 4)
                        .drops(List.of(DropRule.builder("eggs", egg).build()))
                        .build())
                .cells(List.of(
                        PlacedCell.builder(FIRST)
                                .block(hat(egg))
                                .spawner(true)
                                .cannon(Cannon.builder().queue(List.of(egg)).build())
                                .build(),
                        PlacedCell.builder(new XY(3, 3)).block(egg).build()))
                .build();
        Level updated = new PieceCopies(egg, large).updateIn(level);
        BlockInit small = egg.toBuilder().hp(3).build();
        assertThat(StoredPieces.all(updated)).containsExactlyInAnyOrder(hat(small), small, small, small, large);
        // The copy in the corner has no room now, which is for the checks to say: the file still opens.
        assertThat(LevelFormat.parse(LevelFormat.write(updated).getBytes(StandardCharsets.UTF_8), "level")
                        .value())
                .isEqualTo(updated);
    }

    @Test
    void aCopyKeepsWhatWasSetOnItUnlessThatCannotStandBesideTheChange() {
        BlockInit mixer = blocker("mixer").isStatic(true).timer(3).build();
        BlockInit slow = mixer.toBuilder().timer(5).build();
        assertThat(new PieceCopies(mixer, mixer.toBuilder().hp(4).build()).updated(slow))
                .isEqualTo(slow.toBuilder().hp(4).build());

        BlockInit plain = mixer.toBuilder().timer(null).build();
        assertThat(new PieceCopies(plain, mixer)
                        .updated(plain.toBuilder().bombTimer(9).build()))
                .isEqualTo(mixer);

        BlockInit log = plain.toBuilder().width(3).build();
        assertThat(new PieceCopies(log, plain.toBuilder().width(4).build())
                        .updated(plain.toBuilder().height(3).build()))
                .isEqualTo(plain.toBuilder().height(4).build());
    }

    @Test
    void aResetKeepsOnlyWhatIsPainted() {
        BlockInit egg = blocker("egg").build();
        BlockInit odd = egg.toBuilder().hp(4).bombTimer(9).stopsBeams(true).build();
        assertThat(new PieceCopies(egg, egg, PieceCopies.Keeps.PAINTED).updated(odd))
                .isEqualTo(egg.toBuilder().hp(4).bombTimer(9).build());
        assertThat(new PieceCopies(egg, egg, PieceCopies.Keeps.PAINTED_BUT_HP).updated(odd))
                .isEqualTo(egg.toBuilder().bombTimer(9).build());
    }

    @Test
    void reactionsAndGoalsOfEveryTypeFollowANewKind() {
        BlockInit key = blocker("key")
                .reactions(List.of(Reaction.builder(ReactionTrigger.REMOVED, ReactionEffect.DAMAGE)
                        .where(ReactionArea.KIND)
                        .of("mud")
                        .unlessDamaged("mud")
                        .build()))
                .build();
        Level level = Level.builder(BoardConfig.builder(4, 4)
                        .goals(List.of(
                                GoalDef.coverCells("mud", 3), GoalDef.clearAll("mud"), GoalDef.collect("mud", 2)))
                        .build())
                .build();
        Level updated = new PieceCopies(CellLayer.of("mud", 1), CellLayer.of("tar", 1))
                .updateIn(Painting.paint(level, List.of(FIRST), new BlockPart(key)));
        assertThat(updated.config().goals()).extracting(GoalDef::label).containsExactly("tar", "tar", "mud");
        assertThat(updated.cell(FIRST).block().reactions())
                .extracting(Reaction::of, Reaction::unlessDamaged)
                .containsExactly(Assertions.tuple("tar", "tar"));
    }

    @Test
    void aBuiltInPiecePutsDownTheProjectsVersionOfAnother() {
        Part tough = PieceCatalogue.BUILT_IN.piece("mould").part().withHp(2);
        PieceCatalogue catalogue = PieceCatalogue.BUILT_IN.withOwn(List.of(new OwnPiece("Slime", "", tough, null)));
        BlockInit well = ((BlockPart) catalogue.piece("mould-well").part()).block();
        assertThat(PieceParts.of(well.reactions().get(0).pieces().get(0).piece()))
                .isEqualTo(tough);
        assertThat(catalogue.pieces())
                .extracting(Piece::id)
                .isEqualTo(
                        PieceCatalogue.BUILT_IN.pieces().stream().map(Piece::id).toList());
    }

    private static BlockInit hat(BlockInit thrown) {
        return blocker("hat")
                .reactions(List.of(Reaction.builder(ReactionTrigger.HIT, ReactionEffect.PLACE)
                        .pieces(List.of(WeightedPiece.of(1, thrown)))
                        .build()))
                .build();
    }
}
