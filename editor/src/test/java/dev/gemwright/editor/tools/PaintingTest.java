package dev.gemwright.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.document.parts.CellContents;
import dev.gemwright.editor.document.parts.GroundPart;
import dev.gemwright.editor.document.parts.Part;
import dev.gemwright.editor.document.parts.Piece;
import dev.gemwright.editor.document.pieces.PieceCatalogue;
import dev.gemwright.editor.tools.settings.Goals;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.GoalDef;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaintingTest {
    private static final BrushSettings WORK = new BrushSettings(Mirror.OFF, Locks.NONE);
    private static final XY AT = new XY(1, 2);
    private static final Level PLAIN =
            Level.builder(BoardConfig.builder(4, 4).build()).build();

    @Test
    void aBlockAnOverlayAndLayersShareACell() {
        assertThat(kinds(painted("jelly", "chain", "red", "grass", "exit", "crate", "jelly")))
                .containsExactly("chain", "crate", "grass", "jelly", "exit", "floor");
    }

    @Test
    void aHoleClearsItsCellAndThePortalsIntoIt() {
        Level level = Painting.change(
                painted("jelly", "crate", "spawner"),
                List.of(new XY(0, 0)),
                contents -> contents.with(cell -> cell.portal(AT)));
        Level holed = Painting.paint(level, List.of(AT), part("hole"));

        assertThat(holed.cells()).isEmpty();
        assertThat(holed.config().layout()).containsExactly("....", "....", ".#..", "....");
    }

    @Test
    void aConduitKeepsOnlyItsSpawner() {
        assertThat(kinds(painted("jelly", "crate", "exit", "spawner", "conduit", "chain")))
                .containsExactly("spawner", "conduit");
    }

    @Test
    void onlyGroundCanBePaintedOnAHole() {
        Level holed = painted("hole");
        for (Piece piece : PieceCatalogue.BUILT_IN.pieces()) {
            if (!(piece.part() instanceof GroundPart)) {
                assertThat(Painting.paint(holed, List.of(AT), piece.part()))
                        .as(piece.id())
                        .isEqualTo(holed);
            }
        }
    }

    @Test
    void erasingAnyPieceUndoesPaintingIt() {
        for (Piece piece : PieceCatalogue.BUILT_IN.pieces()) {
            assertThat(Painting.erase(painted(piece.id()), List.of(AT), piece.part()))
                    .as(piece.id())
                    .isEqualTo(PLAIN);
        }
    }

    @Test
    void erasingLeavesTheOtherPlanesAndTheOtherLayers() {
        Level level = painted("jelly", "grass", "crate", "chain");

        assertThat(kinds(Painting.erase(level, List.of(AT), part("jelly"))))
                .containsExactly("chain", "crate", "grass", "floor");
        assertThat(kinds(Painting.erase(level, List.of(AT), part("red"))))
                .containsExactly("chain", "grass", "jelly", "floor");
    }

    @Test
    void anErasingStrokeTakesTheKindInHandIfItStartsOnOne() {
        Level crowded = painted("jelly", "crate");

        assertThat(WORK.eraseTarget(crowded, AT, part("jelly"))).isEqualTo(part("jelly"));
        assertThat(WORK.eraseTarget(crowded, AT, part("hole"))).isEqualTo(part("crate"));
        assertThat(WORK.eraseTarget(PLAIN, AT, part("jelly"))).isEqualTo(part("jelly"));
        assertThat(WORK.eraseTarget(painted("hole"), AT, part("jelly"))).isEqualTo(part("jelly"));
    }

    @Test
    void peelingTakesOnePartHoweverOftenTheCellIsCrossed() {
        assertThat(kinds(WORK.peel(painted("jelly", "crate", "chain"), List.of(AT, AT, AT))))
                .containsExactly("crate", "jelly", "floor");
    }

    @Test
    void theEngineDealsALevelWithAnyBuiltInPiece() {
        for (Piece piece : PieceCatalogue.BUILT_IN.pieces()) {
            assertThat(painted(piece.id()).createBoard().findMoves())
                    .as(piece.id())
                    .isNotEmpty();
        }
    }

    @Test
    void placesOffTheBoardAreSkipped() {
        assertThat(Painting.paint(PLAIN, List.of(new XY(-1, 0), new XY(4, 4)), part("hole")))
                .isEqualTo(PLAIN);
    }

    @Test
    void aNewGoalAsksForWhatTheLevelHolds() {
        Level level = Painting.paint(
                PLAIN, Regions.line(new XY(0, 0), new XY(2, 2)), part("jelly").withHp(2));
        level = Goals.add(Goals.add(level, GoalDef.clearLayer("jelly", 0)), GoalDef.clearTagged("crate", 0));

        assertThat(level.config().goals())
                .containsExactly(GoalDef.clearLayer("jelly", 3), GoalDef.clearTagged("crate", 0));
    }

    private static Level painted(String... ids) {
        Level level = PLAIN;
        for (String id : ids) {
            level = Painting.paint(level, List.of(AT), part(id));
        }
        return level;
    }

    private static Part part(String id) {
        return PieceCatalogue.BUILT_IN.piece(id).part();
    }

    private static List<String> kinds(Level level) {
        return CellContents.of(level, AT).parts().stream().map(Part::kind).toList();
    }
}
