package dev.gemwright.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Move;
import org.junit.jupiter.api.Test;

class SpecialOptionsTest {
    @Test
    void specialsCanBeColourless() {
        Play play = Scene.still("o0oo 0100")
                .with(config -> config.colorlessSpecials(true))
                .start()
                .swap(1, 0, 1, 1)
                .shows("o1oo .|..");
        assertThat(play.block(1, 1).color()).isEqualTo(BlockInit.COLORLESS);
    }

    @Test
    void anySwapCanFireASpecialWhereItLands() {
        Scene level = Scene.still("o-o ooo ooo");
        level.start().swap(1, 0, 1, 1).refused("swap swapBack");
        Play play = level.with(config -> config.swapFiresSpecials(true)).start();
        assertThat(play.moves()).contains(new Move.Swap(Notation.at(1, 0), Notation.at(1, 1)));
        play.swap(1, 0, 1, 1).shows("ooo ... ooo").fired(1);
    }

    @Test
    void aTapCombinesWithTheStrongestSpecialThatTouches() {
        Scene level = Scene.still("ooooo ooooo B|-oo ooooo ooooo");
        level.start().tap(2, 2).shows("o.ooo ..ooo ..... ..ooo o.ooo");
        level.with(config -> config.tapCombinesSpecials(true)).start().tap(2, 2).shows("o...o ..... ..... ..... o...o");
    }

    @Test
    void aBlastCanFireFallAndFireAgain() {
        Scene.falling("oBo ooo ooo ooo ooo")
                .with(config -> config.blastsFireTwice(true).diagonalSlide(false))
                .start()
                .tap(1, 0)
                .shows("... ... ... ooo ooo")
                .detonates("blast@1,0 blast@1,1")
                .fired(1);
    }

    @Test
    void aSeekerCanHitBesideItFirstAndHaveSeveralTargets() {
        Scene.still("oooX oKoX oooX")
                .with(config -> config.seekersHitNeighbors(true).seekerTargets(3))
                .start()
                .tap(1, 1)
                .shows("o.o. .... o.o.");
    }
}
