package dev.gemwright.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.SpecialDef;
import dev.gemwright.engine.model.SpecialKind;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TurningTest {
    private static final Level PLAIN =
            Level.builder(BoardConfig.builder(4, 3).build()).build();

    @Test
    void aQuarterTurnCarriesBeltsLinesOffsetsAndPortals() {
        Level level = PLAIN.toBuilder()
                .config(PLAIN.config().toBuilder()
                        .layout(List.of(">>v#", "....", "...."))
                        .build())
                .cells(List.of(
                        cell(0, 1)
                                .block(special(SpecialDef.of(SpecialKind.ROW_CLEAR)))
                                .build(),
                        cell(1, 1).block(reaching(2, -1)).build(),
                        cell(3, 2).portal(new XY(0, 0)).build()))
                .boosters(List.of(Booster.of(new Action.ClearRow(0), 1), Booster.of(new Action.ClearRow(null), 1)))
                .build();

        Level turned = Turning.whole(level, Transform.CLOCKWISE);

        assertThat(turned.config().layout()).containsExactly("..v", "..v", "..<", "..#");
        assertThat(turned.cells())
                .containsExactly(
                        cell(1, 0)
                                .block(special(SpecialDef.of(SpecialKind.COL_CLEAR)))
                                .build(),
                        cell(1, 1).block(reaching(1, 2)).build(),
                        cell(0, 3).portal(new XY(2, 0)).build());
        assertThat(turned.boosters())
                .extracting(Booster::action)
                .containsExactly(new Action.ClearColumn(2), new Action.ClearRow(null));
    }

    @Test
    void plainGravityStaysDown() {
        Level level = with(cell(0, 0).flow(List.of(Dir.DOWN, Dir.DOWN_RIGHT)));

        assertThat(Turning.whole(level, Transform.HALF_TURN))
                .isEqualTo(with(cell(3, 2).flow(List.of(Dir.DOWN, Dir.DOWN_LEFT))));
    }

    @Test
    void aFlowPathTurnsAsAWholeWithItsSpawners() {
        Level flipped = Turning.whole(with(cell(0, 0).flow(List.of(Dir.RIGHT, Dir.DOWN_RIGHT))), Transform.TOP_BOTTOM);

        assertThat(flipped.cell(new XY(0, 2)).flow()).containsExactly(Dir.RIGHT, Dir.UP);
        assertThat(flipped.cell(new XY(2, 1)).flow()).containsExactly(Dir.UP);
        assertThat(flipped.cells().stream().filter(PlacedCell::spawner).map(PlacedCell::at))
                .containsExactlyElementsOf(new Box(0, 2, 4, 1).cells());
    }

    @Test
    void aPortalFollowsEitherEndThatIsMoved() {
        Arranging arranging = new Arranging(Mirror.OFF, Locks.NONE);
        Level level = with(cell(0, 2).portal(new XY(1, 0)));

        assertThat(arranging.move(level, Set.of(new XY(1, 0)), Transform.shift(2, 0)))
                .isEqualTo(with(cell(0, 2).portal(new XY(3, 0))));
        assertThat(arranging.move(level, Set.of(new XY(0, 2)), Transform.shift(2, 0)))
                .isEqualTo(with(cell(2, 2).portal(new XY(1, 0))));
        assertThat(arranging.move(level, Set.of(new XY(1, 0)), Transform.shift(0, -1)))
                .isEqualTo(PLAIN);
    }

    @Test
    void aRouteGoesRoundCornersAndGoingBackTakesAStepBack() {
        List<XY> trail = List.of(new XY(0, 0), new XY(1, 1), new XY(2, 1), new XY(1, 1));

        assertThat(DragRoute.along(trail, false))
                .containsExactly(
                        entry(new XY(0, 0), Dir.RIGHT), entry(new XY(1, 0), Dir.DOWN), entry(new XY(1, 1), Dir.DOWN));
    }

    private static Level with(PlacedCell.Builder cell) {
        return PLAIN.toBuilder().cells(List.of(cell.build())).build();
    }

    private static PlacedCell.Builder cell(int x, int y) {
        return PlacedCell.builder(new XY(x, y));
    }

    private static BlockInit reaching(int dx, int dy) {
        return special(SpecialDef.custom(new Action.Custom(null, List.of(new XY(dx, dy)))));
    }

    private static BlockInit special(SpecialDef special) {
        return BlockInit.builder().special(special).build();
    }
}
