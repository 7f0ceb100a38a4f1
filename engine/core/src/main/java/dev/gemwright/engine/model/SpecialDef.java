package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;
import org.jspecify.annotations.Nullable;

/** The effect that a special block carries. */
@AutoValue
public abstract class SpecialDef {
    SpecialDef() {}

    /** A built-in effect; a blast has radius 1. */
    public static SpecialDef of(SpecialKind kind) {
        return new AutoValue_SpecialDef(kind, 1, null);
    }

    /** A blast; radius 1 covers 3x3 cells. */
    public static SpecialDef blast(int radius) {
        return new AutoValue_SpecialDef(SpecialKind.BLAST, radius, null);
    }

    /** A special that fires this action, aimed at its own cell and colour wherever the action leaves them open. */
    public static SpecialDef custom(Action action) {
        return new AutoValue_SpecialDef(SpecialKind.CUSTOM, 1, action);
    }

    /** Which effect fires. */
    public abstract SpecialKind kind();

    /** The reach of a blast; 1 for every other kind. */
    public abstract int radius();

    /** What a custom special fires; null for every other kind. */
    public abstract @Nullable Action action();
}
