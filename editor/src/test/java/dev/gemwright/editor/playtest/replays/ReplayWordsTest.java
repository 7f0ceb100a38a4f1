package dev.gemwright.editor.playtest.replays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.editor.tools.replay.SavedReplay;
import dev.gemwright.engine.level.Replay;
import dev.gemwright.engine.model.Action;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.XY;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayWordsTest {
    private static final Move TAP = new Move.Tap(new XY(0, 0));

    @Test
    void helpIsNamedAndNotCountedAsAMove() {
        assertThat(summary(TAP, new Move.EndTurn())).endsWith("\n1 move · seed 7");
        assertThat(summary(TAP, new Move.Apply(new Action.Shuffle()), new Move.AddMoves(5), TAP))
                .endsWith("\n2 moves (limit +5), 1 booster · seed 7");
    }

    private static String summary(Move... moves) {
        return ReplayWords.summary(
                new SavedReplay("A", Replay.of(List.of(moves)).withSeed(7), null));
    }
}
