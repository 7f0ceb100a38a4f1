package dev.gemwright.editor.util;

/** Round distances between the ticks of an axis, and round widths for the bars of a histogram. */
public final class RoundSteps {
    private RoundSteps() {}

    /** The least of 1, 2, 5, 10, 20 and so on that is no less than this. */
    public static long atLeast(double least) {
        for (long power = 1; ; power *= 10) {
            for (long round : new long[] {power, 2 * power, 5 * power}) {
                if (round >= least) {
                    return round;
                }
            }
        }
    }
}
