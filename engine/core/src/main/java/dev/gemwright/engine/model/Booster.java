package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;

/** A tool in the player's hands. */
@AutoValue
public abstract class Booster {
    Booster() {}

    /** This many uses of an action. */
    public static Booster of(Action action, int count) {
        return new AutoValue_Booster(action, count);
    }

    /** What it does; the player aims whatever the action leaves open. */
    public abstract Action action();

    /** The uses left. */
    public abstract int count();
}
