package dev.gemwright.editor.balance.chart;

import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.sim.Rate;
import java.util.Locale;

/** Figures as designers read them. */
public final class BalanceWords {
    public static final String NOTHING = "–";

    private BalanceWords() {}

    public static String decimal(double value) {
        return String.format(Locale.ENGLISH, "%,.1f", value);
    }

    public static String percent(double share) {
        return RateWords.percent(share);
    }

    /** Rounded outwards, so that it never claims more than is known. */
    public static String interval(Rate rate) {
        return (int) Math.floor(rate.low() * 100) + "–" + (int) Math.ceil(rate.high() * 100) + " %";
    }

    public static String rate(Rate rate) {
        return percent(rate.value()) + " (" + interval(rate) + ")";
    }

    public static String loss(LossReason reason) {
        return switch (reason) {
            case BOMB -> "A fuse ran out";
            case NO_MOVES -> "No move to make";
            case OUT_OF_MOVES -> "Out of moves";
        };
    }
}
