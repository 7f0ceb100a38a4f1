package dev.gemwright.engine.presenter.animation;

/** How fast moves are shown, slowest first. */
public enum Speed {
    SLOW("Slow", 0.35),
    NORMAL("Normal", 1),
    FAST("Fast", 2),
    VERY_FAST("Very fast", 4),
    /** Nothing is animated; the factor only paces a game that plays itself. */
    INSTANT("Instant", 6);

    private final String label;
    private final double factor;

    Speed(String label, double factor) {
        this.label = label;
        this.factor = factor;
    }

    public String label() {
        return label;
    }

    /** Seconds of animation in a second of the clock. */
    public double factor() {
        return factor;
    }

    /** The speed this many notches faster, or the last one on the way. */
    public Speed plus(int notches) {
        return values()[Math.max(0, Math.min(values().length - 1, ordinal() + notches))];
    }
}
