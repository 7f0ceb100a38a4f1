package dev.gemwright.editor.measure;

import dev.gemwright.editor.document.Target;
import dev.gemwright.editor.players.LevelPlayers;
import dev.gemwright.editor.util.Wording;
import dev.gemwright.engine.sim.Bot;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.RateChange;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Win rates as the studio spells them. */
public final class RateWords {
    /** Shown in place of a figure that is not known. */
    public static final String NOTHING = "–";

    public static final String PREDICTED = "Predicted player win rate";

    private RateWords() {}

    /** Such as "62 %". Only a level that is always won reads 100, and only one that never is reads 0. */
    public static String percent(double share) {
        long whole = Math.round(share * 100);
        return (whole == 0 && share > 0 ? "<1" : whole == 100 && share < 1 ? ">99" : String.valueOf(whole)) + " %";
    }

    /** Such as "± 3": the longer side of the 95 % interval. */
    public static String margin(Estimate rate) {
        double longer = Math.max(rate.high() - rate.value(), rate.value() - rate.low());
        return "± " + Math.max(1, Math.round(100 * longer));
    }

    /** Such as "59–66 %". Rounded outwards, so that it never claims more than is known. */
    public static String interval(Estimate rate) {
        return (int) Math.floor(rate.low() * 100) + "–" + (int) Math.ceil(rate.high() * 100) + " %";
    }

    /** Such as "62 % (59–66 %)". */
    public static String rate(Estimate rate) {
        return percent(rate.value()) + " (" + interval(rate) + ")";
    }

    /** Such as "+4.5 points (95 % interval +2.1 to +6.9)". The interval is rounded outwards. */
    public static String change(RateChange change) {
        return signed((double) Math.round(1000 * change.value())) + " points (95 % interval "
                + signed(Math.floor(1000 * change.low())) + " to " + signed(Math.ceil(1000 * change.high())) + ")";
    }

    private static String signed(double tenths) {
        return (tenths > 0 ? "+" : tenths < 0 ? "−" : "") + Wording.decimal(Math.abs(tenths) / 10);
    }

    /** Such as "Casual bot". */
    public static String bot(Bot bot) {
        return botName(bot) + " bot";
    }

    /** Such as "Too hard (aim 70 % ± 10)". */
    public static String verdict(Target target, Estimate rate) {
        return Wording.capital(target.verdict(rate).words()) + " (aim " + aim(target) + ")";
    }

    public static String aim(Target target) {
        return target.winPercent() + " % ± " + target.tolerance();
    }

    /** All that is known of a level, in a line. */
    public static String of(LevelDifficulty difficulty, Bot bot) {
        if (!difficulty.obstacle().isEmpty()) {
            return "Not measured: it " + difficulty.obstacle() + ".";
        }
        return difficulty
                .rate()
                .map(rate -> bot(bot) + " wins " + percent(rate.value()) + " " + margin(rate) + " of "
                        + Wording.counted(rate.games(), "game")
                        + difficulty.unit().pace() + ". "
                        + difficulty
                                .predicted()
                                .map(predicted -> PREDICTED + ": " + rate(predicted) + ". ")
                                .orElse("")
                        + difficulty
                                .target()
                                .map(aim -> difficulty
                                        .judged()
                                        .map(judged -> verdict(aim, judged))
                                        .orElse("Not judged yet"))
                                .orElse("No target")
                        + ".")
                .orElse("Not measured yet.");
    }

    /** A level's players in a line; empty if it has had none. */
    public static String players(LevelPlayers players) {
        String apart = Stream.of(
                        players.helpedWins() == 0 ? "" : Wording.counted(players.helpedWins(), "win") + " with help",
                        players.older() == 0 ? "" : Wording.counted(players.older(), "attempt") + " at older versions")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return (players.known()
                                .map(rate -> "Players win " + rate(rate) + " of "
                                        + Wording.counted(rate.games(), "attempt") + ". ")
                                .orElse("")
                        + (apart.isEmpty() ? "" : "Kept apart: " + apart + "."))
                .strip();
    }

    public static String botName(Bot bot) {
        return Wording.capital(bot.keyword());
    }

    /** The name, and how the bot plays. */
    public static String botDescribed(Bot bot) {
        return botName(bot) + ": "
                + switch (bot) {
                    case RANDOM -> "makes any move";
                    case GREEDY -> "makes the largest match, whatever the goals";
                    case CASUAL -> "goes for the goals, with mistakes";
                    case EXPERT -> "looks ahead, and is slow to measure";
                };
    }
}
