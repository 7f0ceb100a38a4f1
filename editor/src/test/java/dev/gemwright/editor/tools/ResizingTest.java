package dev.gemwright.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.json.Extras;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Booster;
import dev.gemwright.engine.model.PlacedCell;
import dev.gemwright.engine.model.XY;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ResizingTest {
    private static final Extras SECRET = new Extras(List.of(new Extras.Entry(List.of(), "secret", JsonObject.EMPTY)));
    private static final Level LEVEL = Level.builder(BoardConfig.builder(4, 4)
                    .layout(List.of("#...", "....", "....", "...~"))
                    .build())
            .cells(List.of(PlacedCell.builder(new XY(1, 1))
                    .portal(new XY(2, 2))
                    .extras(SECRET)
                    .build()))
            .boosters(Stream.<Action>of(
                            new Action.Hammer(new XY(2, 2)), new Action.ClearRow(2), new Action.ClearColumn(2))
                    .map(action -> Booster.of(action, 1))
                    .toList())
            .build();

    @Test
    void everythingMovesWithItsCell() {
        Level grown = Resizing.resize(LEVEL, 5, 6, Anchor.RIGHT);

        assertThat(grown.config().layout()).containsExactly(".....", ".#...", ".....", ".....", "....~", ".....");
        assertThat(grown.cell(new XY(2, 2)).portal()).isEqualTo(new XY(3, 3));
        assertThat(grown.cell(new XY(2, 2)).extras()).isEqualTo(SECRET);
        assertThat(grown.boosters())
                .extracting(Booster::action)
                .containsExactly(new Action.Hammer(new XY(3, 3)), new Action.ClearRow(3), new Action.ClearColumn(3));
    }

    @Test
    void whatLedToADeletedRowGoesWithIt() {
        Level cut = Resizing.deleteRow(LEVEL, 2);

        assertThat(cut.config().layout()).containsExactly("#...", "....", "...~");
        assertThat(cut.cell(new XY(1, 1)).portal()).isNull();
        assertThat(cut.boosters())
                .extracting(Booster::action)
                .containsExactly(new Action.Hammer(null), new Action.ClearRow(null), new Action.ClearColumn(2));
    }

    @Test
    void aPortalStretchesOverAnInsertedColumn() {
        assertThat(Resizing.insertColumn(LEVEL, 2).cell(new XY(1, 1)).portal()).isEqualTo(new XY(3, 2));
    }

    @Property(tries = 100, seed = "1")
    void growingAndCuttingBackChangesNothing(@ForAll Anchor anchor, @ForAll @IntRange(max = 4) int n) {
        assertThat(Resizing.resize(Resizing.resize(LEVEL, 4 + n, 9 - n, anchor), 4, 4, anchor))
                .isEqualTo(LEVEL);
        assertThat(Resizing.deleteRow(Resizing.insertRow(LEVEL, n), n)).isEqualTo(LEVEL);
        assertThat(Resizing.deleteColumn(Resizing.insertColumn(LEVEL, n), n)).isEqualTo(LEVEL);
    }
}
