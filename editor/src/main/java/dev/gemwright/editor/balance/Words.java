package dev.gemwright.editor.balance;

import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.sim.Rate;
import java.util.Locale;

/** Figures as designers read them. */
final class Words {
    static final String NOTHING = "–";

    private Words() {}

    static String number(long value) {
        return String.format(Locale.ENGLISH, "%,d", value);
    }

    static String decimal(double value) {
        return String.format(Locale.ENGLISH, "%,.1f", value);
    }

    static String counted(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Only none reads 0 %, and only all 100 %. */
    static String percent(double share) {
        long whole = Math.round(share * 100);
        return (whole == 0 && share > 0 ? "<1" : whole == 100 && share < 1 ? ">99" : String.valueOf(whole)) + " %";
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
