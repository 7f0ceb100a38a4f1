package dev.gemwright.editor.measure;

import dev.gemwright.editor.art.Captions;
import dev.gemwright.engine.sim.Bot;

/** What the studio calls the bots. */
public final class BotNames {
    private BotNames() {}

    public static String name(Bot bot) {
        return Captions.spaced(bot.keyword());
    }

    /** The name, and how the bot plays. */
    public static String described(Bot bot) {
        return name(bot) + ": "
                + switch (bot) {
                    case RANDOM -> "makes any move";
                    case GREEDY -> "makes the largest match, whatever the goals";
                    case CASUAL -> "goes for the goals, with mistakes";
                    case EXPERT -> "looks ahead, and is slow to measure";
                };
    }
}
