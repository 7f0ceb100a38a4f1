package dev.gemwright.engine.rules;

import dev.gemwright.engine.model.BlockInit;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.SpawnEntry;
import org.junit.jupiter.api.Test;

/** A mechanic is switched on whenever its first piece arrives. */
class LateMechanicsTest {
    private final Play play = Scene.still("ooo ooo ooB").start().endTurn();

    @Test
    void aBlockThatAGameSets() {
        play.board.setBlock(0, 0, BlockInit.builder().color(1).bombTimer(1).build());
        play.endTurn().lostBy(LossReason.BOMB);
    }

    @Test
    void anOverlayInARestoredSnapshot() {
        play.board.restore(Scene.still("ooo ooo ooB")
                .overlay("0,0", Scene.VINE)
                .start()
                .board
                .snapshot());
        play.endTurn().journal("spread");
    }

    @Test
    void aBeltThatAGameLays() {
        play.board.cell(0, 0).setConveyor(Dir.RIGHT);
        play.board.cell(1, 0).setConveyor(Dir.RIGHT);
        play.endTurn().journal("conveyor");
    }

    @Test
    void aBlockFromAFactory() {
        Scene.falling("ooo ooo ooB")
                .spawns(SpawnEntry.ofFactory(
                        1, () -> BlockInit.builder().color(1).bombTimer(1).build()))
                .start()
                .endTurn()
                .hammer(0, 0)
                .endTurn()
                .lostBy(LossReason.BOMB);
    }
}
