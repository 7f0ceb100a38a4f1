package dev.gemwright.engine.journal;

/**
 * One goal's progress in one move.
 *
 * @param id the goal's id
 * @param amount the progress, which never exceeds what was remaining
 * @param remaining the count still to go
 * @param done whether this move completed the goal
 */
public record GoalDelta(String id, long amount, long remaining, boolean done) {}
