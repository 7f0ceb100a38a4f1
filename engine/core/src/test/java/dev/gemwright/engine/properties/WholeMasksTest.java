package dev.gemwright.engine.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.turn.Game;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A game that moves whole masks of plain blocks is the same as one that is followed block by block. */
class WholeMasksTest {
    private static final int LEVELS = Integer.getInteger("gemwright.games", 600);
    private static final int MOVES = 12;

    /** Large enough for several bands. */
    private static final int SIDE = 14;

    @Test
    void bothGamesAreAlikeAfterEveryMove() {
        int byRows = 0;
        for (int seed = 1; seed <= LEVELS; seed++) {
            Dice dice = seed % 2 == 0 ? new Dice(seed) : Dice.ofFirstVersion(seed);
            RandomLevel level = RandomLevel.next(dice, SIDE, false);
            Game silent = level.game(RulesListener.SILENT);
            Game followed = level.game(new RulesListener() {});
            byRows += silent.state.grid.topology.fallsByRows && !silent.state.types.hasIntricate ? 1 : 0;
            for (int turn = 0; turn < MOVES && followed.legalMoves().size() > 0; turn++) {
                int index = dice.between(0, followed.legalMoves().size() - 1);
                int move = followed.legalMoves().get(index);
                assertThat(silent.legalMoves().getOnly(index))
                        .as("the move of level %d", seed)
                        .isEqualTo(move);
                silent.play(move);
                followed.play(move);
                assertThat(figuresOf(silent)).as("level %d", seed).isEqualTo(figuresOf(followed));
                assertThat(silent.state.looksLike(followed.state))
                        .as("the board of level %d", seed)
                        .isTrue();
            }
        }
        assertThat(byRows).isGreaterThan(LEVELS / 3);
    }

    private static List<Object> figuresOf(Game game) {
        Progress progress = game.state.progress;
        List<Long> goals = IntStream.range(0, game.state.config.goals().size())
                .mapToObj(progress::remaining)
                .toList();
        return List.of(
                progress.rng.state(),
                progress.score,
                progress.nextId,
                progress.outcome,
                goals,
                game.state.counters(),
                game.legalMoves().size());
    }
}
