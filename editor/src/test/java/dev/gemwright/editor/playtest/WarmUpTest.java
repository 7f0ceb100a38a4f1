package dev.gemwright.editor.playtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.BoardException;
import org.junit.jupiter.api.Test;

class WarmUpTest {
    @Test
    void theOpenLevelIsPlayed() {
        for (Level level : Levels.everyMechanic()) {
            assertThat(WarmUp.playUnseen(level)).isSameAs(level);
        }
    }

    @Test
    void aPlainLevelStandsInForOneThatIsHugeOrCannotBeDealt() {
        Level plain = WarmUp.playUnseen(null);
        Level undealt = Levels.plain(BoardConfig.builder(9, 9).colors(1));
        assertThatThrownBy(undealt::createBoard).isInstanceOf(BoardException.class);

        assertThat(WarmUp.playUnseen(undealt)).isEqualTo(plain);
        assertThat(WarmUp.playUnseen(Levels.plain(BoardConfig.builder(17, 16)))).isEqualTo(plain);
    }
}
