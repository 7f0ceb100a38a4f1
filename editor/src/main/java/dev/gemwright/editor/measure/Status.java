package dev.gemwright.editor.measure;

/**
 * How far the measuring of the open level has come.
 *
 * @param reason why there are no results, as a sentence for the designer; empty while measuring and when done
 */
public record Status(Phase phase, String reason) {
    static final Status NO_LEVEL = new Status(Phase.NO_LEVEL, "No level is open.");
    static final Status PAUSED = new Status(Phase.PAUSED, "The bots are resting.");
    static final Status MEASURING = new Status(Phase.MEASURING, "");
    static final Status DONE = new Status(Phase.DONE, "");
    static final Status NO_GOALS = new Status(Phase.NO_GOALS, "Add a goal: without one the level cannot be won.");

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
