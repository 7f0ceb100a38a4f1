package dev.gemwright.editor.export.page;

/**
 * What a shared page allows its testers.
 *
 * @param newSeeds whether each attempt is dealt from a seed of its own, as in a live game, and not from the level's
 */
public record PlaytestRules(boolean hints, boolean undo, boolean newSeeds) {
    public static final PlaytestRules RELAXED = new PlaytestRules(true, true, false);
}
