package dev.gemwright.editor.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConduitsTest {
    private static final XY MIDDLE = new XY(1, 1);

    @Test
    void aConduitLeadsTheWayThatItsFeederFlows() {
        assertThat(Conduits.ways(flowingRight("####", ".~~.", "####"), MIDDLE)).containsExactly(Dir.RIGHT);
    }

    @Test
    void twoStreamsCross() {
        assertThat(Conduits.ways(flowingRight("....", ".~~.", "...."), MIDDLE)).containsExactly(Dir.DOWN, Dir.RIGHT);
    }

    @Test
    void aConduitWithNoWayOutPointsDown() {
        assertThat(Conduits.ways(flowingRight("####", ".~~#", "####"), MIDDLE)).containsExactly(Dir.DOWN);
    }

    private static Picture flowingRight(String... layout) {
        Picture picture = Picture.of(
                Level.builder(BoardConfig.builder(4, 3).layout(List.of(layout)).build())
                        .build());
        PictureCell feeder = picture.cell(0, 1);
        feeder.setState(feeder.state().toBuilder().flow(List.of(Dir.RIGHT)).build());
        return picture;
    }
}
