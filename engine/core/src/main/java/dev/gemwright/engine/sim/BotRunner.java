package dev.gemwright.engine.sim;

import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.BoardConfig;
import dev.gemwright.engine.model.Limits;
import dev.gemwright.engine.model.Move;
import dev.gemwright.engine.model.Outcome;
import dev.gemwright.engine.model.TutorialStep;
import dev.gemwright.engine.rules.grid.RulesListener;
import dev.gemwright.engine.rules.state.Progress;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.state.Setup;
import dev.gemwright.engine.rules.turn.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has a bot play one game after another, on one thread. It follows a tutorial, and uses no boosters. */
final class BotRunner {
    static final Move.Elapse TIME_OF_A_MOVE = new Move.Elapse(1000 * BoardConfig.SECONDS_PER_MOVE);

    /** Pieces that add moves or time could keep a game going for ever, so it ends this many moves past its limit. */
    static final int MAX_MOVES_EARNED = 1000;

    final Game game;
    private final Progress progress;

    private final Setup setup;
    private final Rng botRng = new Rng(0);
    private final Strategy strategy;
    private final boolean endsTurns;
    private final int tutorialSteps;

    /** The moves that this game has been given in all, by its level and by {@link #grant}. */
    private int granted;

    /** The part of its last move's time that the clock no longer had. */
    private int millisOwed;

    private final int limit;

    BotRunner(Level level, Bot bot, RulesListener listener) {
        setup = new Setup(level.config(), level.cells());
        game = new Game(setup.newState(), listener);
        progress = game.state.progress;
        limit = Trial.of(level, bot).limit();
        strategy = bot.strategy(game, botRng);
        endsTurns = !level.config().autoTick();
        tutorialSteps = level.config().tutorial().steps().size();
    }

    void deal(long seed) {
        game.deal(setup, seed & Limits.MAX_SEED);
        seedBotRng(botRng, seed);
        strategy.newGame();
        granted = limit;
        millisOwed = 0;
    }

    /** The moves that a bot can begin in this time. */
    static int movesIn(int millis) {
        return -Math.floorDiv(-millis, TIME_OF_A_MOVE.millis());
    }

    /** The moves that the bot can still make, whatever the level's limit is. */
    int movesLeft() {
        if (progress.millisLeft != Progress.UNLIMITED) {
            return movesIn(progress.millisLeft);
        }
        return progress.movesLeft == Progress.UNLIMITED ? granted - progress.moveCount : progress.movesLeft;
    }

    /** The least limit under which the bot could act now. */
    int limitNeeded() {
        return 1 + Math.max(0, Math.max(granted - movesLeft(), progress.moveCount - MAX_MOVES_EARNED));
    }

    /** Lets the game go on as if its limit had been this many moves more. */
    void grant(int moves) {
        granted += moves;
        game.outcomes.addMoves(moves);
        game.outcomes.addSeconds(moves * BoardConfig.SECONDS_PER_MOVE - millisOwed / 1000);
    }

    /** Whether the game goes on and its limit allows another move. */
    boolean mayMove() {
        return movesLeft() > 0
                && progress.moveCount < granted + MAX_MOVES_EARNED
                && isPlaying()
                && !Thread.currentThread().isInterrupted();
    }

    /** Starts a bot's own stream for the game of this seed. */
    static void seedBotRng(Rng botRng, long seed) {
        botRng.seed(~seed);
        botRng.seed(botRng.draw());
    }

    /** Keeps the board and any tutorial, and draws other refills and other choices of the bot from here on. */
    void reseed(Rng source) {
        while (isInTutorial() && mayMove()) {
            move(null);
        }
        game.state.progress.rng.seed(source.draw());
        botRng.seed(source.draw());
        strategy.newGame();
    }

    boolean isPlaying() {
        return game.outcomes.outcome() == Outcome.PLAYING;
    }

    /** Makes the bot's move and reports its time, and adds both to the record if one is kept. */
    void move(@Nullable List<Move> record) {
        if (!followTutorial(record)) {
            int move = strategy.choose(game.legalMoves());
            if (record != null) {
                record.add(game.legalMoves().unpack(move));
            }
            game.play(move);
        }
        if (progress.millisLeft != Progress.UNLIMITED && progress.outcome == Outcome.PLAYING && !isInTutorial()) {
            millisOwed = Math.max(0, TIME_OF_A_MOVE.millis() - progress.millisLeft);
            game.outcomes.elapse(TIME_OF_A_MOVE.millis());
            if (record != null) {
                record.add(TIME_OF_A_MOVE);
            }
        }
    }

    /** Ends the turn, where the level leaves that to the player and the game goes on. Returns whether it did. */
    boolean endTurn() {
        if (!endsTurns || !isPlaying() || isInTutorial()) {
            return false;
        }
        game.endTurn();
        return true;
    }

    boolean isInTutorial() {
        return progress.moveCount < tutorialSteps;
    }

    /** Whether it played a step. One that an edit has broken is left to the bot. */
    private boolean followTutorial(@Nullable List<Move> record) {
        TutorialStep step = isInTutorial() ? game.tutorialStep() : null;
        if (step == null || !game.play(step.move())) {
            return false;
        }
        if (record != null) {
            record.add(step.move());
        }
        return true;
    }
}
