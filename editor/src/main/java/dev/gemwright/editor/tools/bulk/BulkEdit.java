package dev.gemwright.editor.tools.bulk;

import dev.gemwright.engine.level.Level;

/** One change for each level of a selection. */
@FunctionalInterface
public interface BulkEdit {
    /**
     * The changed level.
     *
     * @param place how far along the selection the level is, from 0 for the first to 1 for the last
     */
    Level applyTo(Level level, double place) throws NotForLevel, InterruptedException;

    /** Why an edit leaves a level as it is, in words that can follow the level's name. */
    final class NotForLevel extends Exception {
        private static final long serialVersionUID = 1;

        public NotForLevel(String reason) {
            super(reason);
        }
    }
}
