package dev.gemwright.editor.measure;

/**
 * How far the measuring of the open level has come.
 *
 * @param reason why there are no results, as a sentence for the designer; empty while measuring and when done
 */
public record MeasuringStatus(Phase phase, String reason) {
    static final MeasuringStatus NO_LEVEL = new MeasuringStatus(Phase.NO_LEVEL, "No level is open.");
    static final MeasuringStatus PAUSED = new MeasuringStatus(Phase.PAUSED, "The bots are resting.");
    static final MeasuringStatus MEASURING = new MeasuringStatus(Phase.MEASURING, "");
    static final MeasuringStatus DONE = new MeasuringStatus(Phase.DONE, "");
    static final MeasuringStatus NO_GOALS =
            new MeasuringStatus(Phase.NO_GOALS, "Add a goal: without one the level cannot be won.");

    /** The kinds of status. */
    public enum Phase {
        NO_LEVEL,
        PAUSED,
        MEASURING,
        DONE,
        NO_GOALS,
        CANNOT_DEAL
    }

    public boolean isMeasuring() {
        return phase == Phase.MEASURING;
    }
}
