package dev.gemwright.engine.sim;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.turn.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has a bot play one game after another, on one thread. It uses no boosters. */
final class BotRunner {
    final Game game;

    private final Setup setup;
    private final Rng botRng = new Rng(0);
    private final Strategy strategy;
    private final boolean endsTurns;

    BotRunner(Level level, Bot bot, RulesListener listener) {
        setup = new Setup(level.config(), level.cells());
        game = new Game(setup.newState(), listener);
        strategy = bot.strategy(game, botRng);
        endsTurns = !level.config().autoTick();
    }

    void deal(long seed) {
        game.deal(setup, seed & Limits.MAX_SEED);
        seedBotRng(botRng, seed);
        strategy.newGame();
    }

    /** Starts a bot's own stream for the game of this seed. */
    static void seedBotRng(Rng botRng, long seed) {
        botRng.seed(~seed);
        botRng.seed(botRng.draw());
    }

    /** Keeps the board, and draws other refills and other choices of the bot from here on. */
    void reseed(Rng source) {
        game.state.progress.rng.seed(source.draw());
        botRng.seed(source.draw());
        strategy.newGame();
    }

    boolean isPlaying() {
        return game.outcomes.outcome() == Outcome.PLAYING;
    }

    /** Makes the bot's move, and adds it to the record if one is kept. */
    void move(@Nullable List<Move> record) {
        int move = strategy.choose(game.legalMoves());
        if (record != null) {
            record.add(game.legalMoves().unpack(move));
        }
        game.play(move);
    }

    /** Ends the turn, where the level leaves that to the player and the game goes on. Returns whether it did. */
    boolean endTurn() {
        if (!endsTurns || !isPlaying()) {
            return false;
        }
        game.endTurn();
        return true;
    }
}
