package dev.gemwright.engine.rules.grid;

import dev.gemwright.engine.journal.DetonationKind;
import dev.gemwright.engine.journal.MatchEvent;
import dev.gemwright.engine.journal.Step;
import dev.gemwright.engine.model.Dir;
import dev.gemwright.engine.model.HiddenItem;
import dev.gemwright.engine.model.HitType;
import dev.gemwright.engine.model.LossReason;
import dev.gemwright.engine.model.MatchShape;
import dev.gemwright.engine.model.Reaction;
import dev.gemwright.engine.model.Rotation;

/**
 * Hears what the rules do, and changes nothing. A method named for something under way is called just before the grid
 * changes, and one named in the past tense just after. Arguments that are objects are reused, so keep none.
 */
public interface RulesListener {
    /** The listener of bots and searches. */
    RulesListener SILENT = new RulesListener() {
        @Override
        public boolean followsBlocks() {
            return false;
        }
    };

    /** If not, plain blocks may clear, fall and spawn a whole mask at a time, with no call for each. The game is the same. */
    default boolean followsBlocks() {
        return true;
    }

    default void swapping(int a, int b) {}

    /** The swap that was just announced matches nothing, and does not happen. */
    default void swapRefused(int a, int b) {}

    /** The ring of a rotation turns; if not {@code kept} it turns back, and the grid does not change. */
    default void rotating(Ring ring, Rotation dir, boolean kept) {}

    /** The ring of a row or a column turns; if not {@code kept} it turns back, and the grid does not change. */
    default void shifting(Ring ring, Step.Axis axis, int index, int by, boolean kept) {}

    default void tapping(int cell, int[] group, int size) {}

    default void drawing(int[] path, int length, boolean loop) {}

    default void roundOpened(int depth) {}

    default void matching(Groups groups, int depth, MatchEvent.Cause cause) {}

    default void specialFired() {}

    /** The score, a goal or the moves may have changed, by what happened in this cell or {@link Geometry#NOWHERE}. */
    default void progressed(int cell) {}

    /** The cells of the next detonation are being picked at random, and other picks would give other cells. */
    default void pickingAtRandom() {}

    /** {@code sourceId} is 0 for an action. */
    default void detonating(int sourceId, int cell, DetonationKind kind, CellSet area) {}

    /** The overlay, given as it was, lost an hp. */
    default void overlayDamaged(int cell, long overlay) {}

    /** The top layer, given as it was, lost an hp. */
    default void layerDamaged(int cell, long layer) {}

    default void blockCracked(int cell) {}

    default void clearing(int cell, HitType cause) {}

    /** This many blocks have cleared to the hits that landed at once. */
    default void cleared(int blocks) {}

    /** The hits, raises, belts, growth, countdowns or relocations since the last such call happened at once. */
    default void beatEnded() {}

    default void specialMade(int cell, MatchShape shape) {}

    default void converted(int cell) {}

    /** A blast that has fired left the block in this cell, to fire again. */
    default void secondBlastLeft(int cell) {}

    /** The cell has other fittings. */
    default void refitted(int cell) {}

    /** The piece, given as it was, reacts on the first {@code count} of these cells. */
    default void reacting(int cell, long piece, Reaction reaction, int[] cells, int count) {}

    /** A reaction has put a piece on one of the cell's planes, or changed the one there. */
    default void pieceSet(int cell, int plane) {}

    default void timerTicked(int cell) {}

    /** The wall on this side of the cell lost an hp. */
    default void wallDamaged(int cell, Dir side) {}

    default void uncovered(int cell, HiddenItem item) {}

    default void painted(int cell) {}

    /** A group of the last {@link #matching} became the block in this cell. */
    default void fused(int cell, int group) {}

    default void raised(int cell) {}

    default void exploding(int cell) {}

    /** A block goes from one cell to {@code entry}, and from there in a straight line to another. */
    default void falling(int from, int entry, int to) {}

    /** A block came in by a spawner, and lies in the cell that the spawner fills or straight below it. */
    default void spawned(int spawner, int cell) {}

    /** The falls and spawns since the last such call are one beat. */
    default void fallEnded() {}

    default void exiting(int cell) {}

    default void conveying(Ring belt) {}

    default void overlayGrew(int cell) {}

    default void countedDown(int cell) {}

    default void relocated(int from, int to) {}

    default void winBonus(int movesLeft, long points) {}

    default void gameOver(LossReason reason) {}
}
