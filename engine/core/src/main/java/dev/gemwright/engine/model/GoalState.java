package dev.gemwright.engine.model;

import com.google.auto.value.AutoValue;

/** A goal's progress at one moment. */
@AutoValue
public abstract class GoalState {
    GoalState() {}

    /** A goal with this much still to go. */
    public static GoalState of(String id, GoalDef def, long remaining) {
        return new AutoValue_GoalState(id, def, remaining);
    }

    /** The goal's own id, or the one that {@link GoalDef#idsOf} gives it. */
    public abstract String id();

    /** The goal. */
    public abstract GoalDef def();

    /** The count still to go; 0 once it is done. */
    public abstract long remaining();

    /** The count that the goal asks for. */
    public final long target() {
        return def().count();
    }

    /** Whether nothing remains. */
    public final boolean done() {
        return remaining() == 0;
    }
}
