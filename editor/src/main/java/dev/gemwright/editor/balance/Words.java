package dev.gemwright.editor.balance;

import dev.gemwright.editor.measure.RateWords;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.sim.Rate;
import java.util.Locale;

/** Figures as designers read them. */
final class Words {
    static final String NOTHING = "–";

    private Words() {}

    static String decimal(double value) {
        return String.format(Locale.ENGLISH, "%,.1f", value);
    }

    static String percent(double share) {
        return RateWords.percent(share);
    }

    /** Rounded outwards, so that it never claims more than is known. */
    static String interval(Rate rate) {
        return (int) Math.floor(rate.low() * 100) + "–" + (int) Math.ceil(rate.high() * 100) + " %";
    }

    static String rate(Rate rate) {
        return percent(rate.value()) + " (" + interval(rate) + ")";
    }

    static String loss(LossReason reason) {
        return switch (reason) {
            case BOMB -> "A fuse ran out";
            case NO_MOVES -> "No move to make";
            case OUT_OF_MOVES -> "Out of moves";
        };
    }
}
