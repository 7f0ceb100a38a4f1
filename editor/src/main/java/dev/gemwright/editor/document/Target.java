package dev.gemwright.editor.document;

import dev.gemwright.engine.json.Json;
import dev.gemwright.engine.json.JsonObject;
import dev.gemwright.engine.level.Level;
import dev.gemwright.engine.model.Keyword;
import dev.gemwright.engine.sim.Estimate;
import dev.gemwright.engine.sim.Rate;
import dev.gemwright.engine.tree.Node;
import dev.gemwright.engine.tree.Refusal;
import java.util.List;
import java.util.Optional;

/**
 * The win rate that a level is meant to have, which its design keeps.
 *
 * @param winPercent from 1 to 100
 * @param tolerance the points by which the win rate may miss it either way, from 0 to 100
 */
public record Target(int winPercent, int tolerance) {
    public static final int DEFAULT_TOLERANCE = 10;

    /** Its key in a level's design. */
    public static final String KEY = "target";

    /** Where a win rate stands against a target. */
    public enum Verdict implements Keyword {
        TOO_HARD("too hard"),
        ON_TARGET("on target"),
        TOO_EASY("too easy");

        private final String words;

        Verdict(String words) {
            this.words = words;
        }

        /** For people, in lower case. */
        public String words() {
            return words;
        }
    }

    public Target {
        if (winPercent < 1 || winPercent > 100 || tolerance < 0 || tolerance > 100) {
            throw new IllegalArgumentException("no such target: " + winPercent + " ± " + tolerance);
        }
    }

    public Target(int winPercent) {
        this(winPercent, DEFAULT_TOLERANCE);
    }

    /** Empty if the level has none, or one with a {@link #fault}. */
    public static Optional<Target> of(Level level) {
        try {
            return read(level);
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }

    /** Why the level's target cannot be read, with its place. */
    public static Optional<String> fault(Level level) {
        try {
            read(level);
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of("design." + refusal.getMessage());
        }
    }

    public static Level remove(Level level) {
        return level.toBuilder().design(level.design().with(KEY, null)).build();
    }

    /** The level with this target. Keys that someone else put in the old one stay. */
    public Level applyTo(Level level) {
        JsonObject old = level.design().get(KEY) instanceof JsonObject stored ? stored : JsonObject.EMPTY;
        JsonObject target = old.with("winPercent", Json.of(winPercent))
                .with("tolerance", tolerance == DEFAULT_TOLERANCE ? null : Json.of(tolerance));
        return level.toBuilder().design(level.design().with(KEY, target)).build();
    }

    /** From 0 to 1, as a {@link Rate} is. */
    public double winRate() {
        return winPercent / 100.0;
    }

    /** The least win rate that is on target. */
    public double low() {
        return Math.max(0, winPercent - tolerance) / 100.0;
    }

    /** The greatest win rate that is on target. */
    public double high() {
        return Math.min(100, winPercent + tolerance) / 100.0;
    }

    /** Judges the measured rate itself, whatever its interval. The ends of the range are on target. */
    public Verdict verdict(Estimate rate) {
        return rate.value() < low() ? Verdict.TOO_HARD : rate.value() > high() ? Verdict.TOO_EASY : Verdict.ON_TARGET;
    }

    /** Reads the value of {@link #KEY}. */
    public static Target read(Node stored) {
        return stored.object(fields -> new Target(
                fields.required("winPercent").integer(1, 100),
                fields.optional("tolerance", points -> points.integer(0, 100), DEFAULT_TOLERANCE)));
    }

    private static Optional<Target> read(Level level) {
        return Node.root(level.design()).object(design -> Optional.ofNullable(design.optional(KEY, Target::read)));
    }

    /** The percentage at a place from 0 to 1 on a curve that runs straight from each of these to the next. */
    public static int along(List<Integer> curve, double place) {
        double along = place * (curve.size() - 1);
        int from = curve.get((int) Math.floor(along));
        int to = curve.get((int) Math.ceil(along));
        return (int) Math.round(from + (to - from) * (along - Math.floor(along)));
    }
}
