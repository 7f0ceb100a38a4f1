package dev.gemwright.engine.sim;

import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.rules.state.Rng;
import dev.gemwright.engine.rules.turn.Game;

/** The ways in which a game can play itself. */
public enum Bot implements Keyword {
    /** Any legal move, equally likely. */
    RANDOM,
    /** Makes the largest match or blast, whatever the goals. */
    GREEDY,
    /** Plays for the goals without looking ahead, and makes mistakes. */
    CASUAL,
    /** Plays for the goals, and tries its moves out first. */
    EXPERT;

    /** The bot that measures a level unless another is asked for. */
    public static final Bot DEFAULT = CASUAL;

    /** This bot for one game's buffers. It draws from {@code botRng} alone, never from the board's stream. */
    Strategy strategy(Game game, Rng botRng) {
        return switch (this) {
            case RANDOM -> moves -> moves.getOnly(botRng.pick(moves.size()));
            case GREEDY -> game.predictor::largest;
            case CASUAL -> new CasualStrategy(game, botRng);
            case EXPERT -> new ExpertStrategy(game, botRng);
        };
    }
}
