package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.BlockKind;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.Wall;
import org.junit.jupiter.api.Test;

class BodiesTest {
    private static final BlockInit SLAB = BlockInit.builder()
            .kind(BlockKind.BLOCKER)
            .isStatic(true)
            .width(2)
            .height(2)
            .shieldsLayers(true)
            .build();

    private static Scene fenced(Scene scene, Wall right, Wall below) {
        return scene.cell(0, 0, cell -> cell.wallRight(right).wallBelow(below));
    }

    @Test
    void aWallStopsSwapsAndAdjacentHitsButNoMatchOrBlast() {
        fenced(Scene.still("0100"), Wall.LASTING, null).start().swap(0, 0, 1, 0).refused("");
        fenced(Scene.still("X000"), Wall.LASTING, null)
                .start()
                .resolve()
                .shows("X...")
                .act(new Action.Blast(Notation.at(1, 0), 1))
                .shows("....");
        fenced(Scene.still("000"), Wall.LASTING, null).start().resolve().shows("...");
    }

    @Test
    void aWallStopsFallsAndASlideNeedsOneWayRoundTheCorner() {
        fenced(Scene.falling("1W .. WW"), null, Wall.LASTING).start().resolve().shows(".W .1 WW");
        fenced(Scene.falling("1W .. WW"), Wall.LASTING, Wall.LASTING)
                .start()
                .resolve()
                .shows("1W .. WW");
    }

    @Test
    void aWallWithHpLosesOneToEachHitOnEitherSide() {
        Play play = fenced(Scene.falling("1 . ."), null, Wall.of(2))
                .start()
                .hammer(0, 1)
                .shows("1 . .");
        assertThat(play.step(Step.WallDamage.class).hits())
                .containsExactly(new Step.WallHit(Notation.at(0, 0), Dir.DOWN, 1));
        play.hammer(0, 1).shows(". . 1");
    }

    @Test
    void aBlockerCanShieldLayersFromTheHitThatBreaksItToo() {
        Play play = Scene.still("o.. ...")
                .put(SLAB, "0,0")
                .put(Scene.JELLY, "0,0 1,1")
                .start();
        play.act(new Action.Blast(Notation.at(0, 0), 1))
                .shows("... ...")
                .layers("j.. .j.")
                .act(new Action.Blast(Notation.at(0, 0), 1))
                .layers("... ...");
    }

    @Test
    void nothingFallsIntoALargeBlock() {
        Scene.falling("12 o. ..")
                .put(SLAB, "0,1")
                .start()
                .resolve()
                .shows("12 X. ..")
                .hammer(1, 2)
                .shows(".. .. 12");
    }

    @Test
    void aLargeBlockNeedsRoom() {
        assertThatThrownBy(Scene.still("o.. .1.").put(SLAB, "0,0")::start)
                .hasMessageContaining("the block at 1,1 lies under the one at 0,0");
        assertThatThrownBy(Scene.still("..o ...").put(SLAB, "2,0")::start)
                .hasMessageContaining("no room for a block of 2x2 at 2,0");
    }

    @Test
    void aBeltCanFeedACellFarAway() {
        Scene.still("12. ... .34")
                .ground(">>. ... .>>")
                .cell(1, 0, cell -> cell.beltTo(Notation.at(1, 2)))
                .start()
                .endTurn()
                .shows("41. ... .23");
    }
}
